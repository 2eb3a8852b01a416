title: Adding a replicated integer tensor to a pending integer sum gives floats
notes: >-
  No public report was found. Partial._partition_value in torch/distributed/tensor/placement_types.py splits the
  replica by true division.
tags: [unreported]
model:
  dist: |
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Replicate, Shard, distribute_tensor

    def compute(x, y):
        return x.sum(0) + y

    def main(x, y):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(0)])
        y = distribute_tensor(y, mesh, [Replicate()])
        return compute(x, y).full_tensor()

    def reference(rank, x, y):
        return compute(x, y)
inputs:
  x: [[1, 2], [10, 20]]
  y: [1, 3]
expect:
  "0": [12, 25]
  "1": [12, 25]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: dtype
      got:
        "0": {dtype: float32, shape: [2], data: [12.0, 25.0]}
        "1": {dtype: float32, shape: [2], data: [12.0, 25.0]}
