title: Gloo broadcasts a strided tensor as if it were contiguous
source: https://github.com/pytorch/pytorch/issues/192920
model:
  dist: |
    import torch.distributed as dist

    def main(x):
        column = (x * (dist.get_rank() == 0))[:, 0]
        dist.broadcast(column, src=0)
        return column

    def reference(rank, x):
        return x[:, 0]
inputs:
  x: [[5, 6], [7, 8]]
expect:
  "0": [5, 7]
  "1": [5, 7]
cpu_only: NCCL refuses a strided tensor
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"1": [5, 0]}}
