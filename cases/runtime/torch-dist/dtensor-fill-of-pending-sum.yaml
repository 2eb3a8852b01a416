title: fill_ on a DTensor with a pending sum gives the value times the number of ranks
notes: >-
  No public report was found. The rule in torch/distributed/tensor/_ops/_tensor_ops.py keeps the Partial placement. A
  release that refuses the write is right too, and the case must then say `raises`.
tags: [unreported]
model:
  dist: |
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def compute(x):
        return x.sum(0).fill_(5)

    def main(x):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(0)])
        return compute(x).full_tensor()

    def reference(rank, x):
        return compute(x)
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [5.0, 5.0]
  "1": [5.0, 5.0]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [10.0, 10.0], "1": [10.0, 10.0]}}
