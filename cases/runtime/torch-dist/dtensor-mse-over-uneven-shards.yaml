title: mse_loss over uneven shards averages the means of the ranks
notes: >-
  No public report was found. It has no rule of its own, and gets one from its decomposition, in
  torch/distributed/tensor/_decompositions.py.
tags: [unreported]
model:
  dist: |
    import torch.nn.functional as F
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def compute(x, y):
        return F.mse_loss(x, y)

    def main(x, y):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(0)])
        y = distribute_tensor(y, mesh, [Shard(0)])
        return compute(x, y).full_tensor()

    def reference(rank, x, y):
        return compute(x, y)
inputs:
  x: [1.0, 2.0, 6.0]
  y: [0.0, 0.0, 0.0]
expect:
  "0": 13.666667
  "1": 13.666667
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": 19.25, "1": 19.25}}
