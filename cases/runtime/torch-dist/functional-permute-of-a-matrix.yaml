title: permute_tensor fails on a matrix, since it counts elements where all-to-all counts rows
notes: >-
  No public report was found. It is in torch/distributed/_functional_collectives.py, and public in torch 2.16.
tags: [unreported]
model:
  dist: |
    import torch.distributed as dist
    import torch.distributed._functional_collectives as funcol

    def main(x):
        return funcol.permute_tensor(x * (dist.get_rank() + 1), [1, 0], dist.group.WORLD) + 0

    def reference(rank, x):
        return x * (2 - rank)
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [[2.0, 4.0], [20.0, 40.0]]
  "1": [[1.0, 2.0], [10.0, 20.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: run, message: 'Split sizes doesn.t match total dim 0 size'}
