title: A functional all-gather along axis -1 views its result with a wrong shape
source:
  - https://github.com/pytorch/pytorch/issues/194856
  - https://github.com/pytorch/pytorch/pull/194865
notes: >-
  The fault is in _maybe_view_chunk_cat of torch/_utils.py. In torch 2.16 the function is public, as all_gather_single.
  `introduced` is the first release that has this helper. No release before 2.13.0 was run.
model:
  dist: |
    import torch.distributed as dist
    import torch.distributed._functional_collectives as funcol

    def main(x):
        return funcol.all_gather_tensor(x[dist.get_rank()][None], -1, dist.group.WORLD) + 0

    def reference(rank, x):
        return x.reshape(1, 4)
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[1.0, 2.0, 10.0, 20.0]]
  "1": [[1.0, 2.0, 10.0, 20.0]]
backends: [torch-dist]
bugs:
  - introduced: 2.11.0
    fixed: 2.15.0
    symptom: {kind: error, stage: run, message: 'shape .\[1, 4, 2, 2\]. is invalid for input of size 4'}
