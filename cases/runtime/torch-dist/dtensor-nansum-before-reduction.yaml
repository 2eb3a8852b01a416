title: nansum of a pending sum keeps the other terms of an element that is NaN
notes: >-
  No public report was found. In 2.16.0, torch/distributed/tensor/_ops/_math_ops.py takes the rule for a Partial input
  away from nansum.
tags: [unreported]
model:
  dist: |
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def compute(x):
        return x.sum(0).nansum()

    def main(x):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(0)])
        return compute(x).full_tensor()

    def reference(rank, x):
        return compute(x)
inputs:
  x: [[nan, 2.0], [10.0, 20.0]]
expect:
  "0": 22.0
  "1": 22.0
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": 32.0, "1": 32.0}}
