title: The infinity norm of a pending maximum includes elements that lose that maximum
notes: >-
  No public report was found. In 2.16.0, torch/distributed/tensor/_ops/_math_ops.py no longer passes a pending maximum
  through a reduction.
tags: [unreported]
model:
  dist: |
    import torch
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def compute(x):
        return torch.linalg.vector_norm(x.amax(0), float("inf"))

    def main(x):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(0)])
        return compute(x).full_tensor()

    def reference(rank, x):
        return compute(x)
inputs:
  x: [[-5.0, 1.0], [-1.0, 2.0]]
expect:
  "0": 2.0
  "1": 2.0
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": 5.0, "1": 5.0}}
