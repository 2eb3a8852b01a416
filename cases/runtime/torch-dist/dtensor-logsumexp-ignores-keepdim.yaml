title: logsumexp with keepdim marks the wrong axis of its result as sharded
notes: >-
  No public report was found. The rule in torch/distributed/tensor/_ops/_math_ops.py looks for keepdim among the
  keywords, and it arrives by position.
tags: [unreported]
model:
  dist: |
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def compute(x):
        return x.logsumexp(0, keepdim=True)

    def main(x):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(1)])
        return compute(x).full_tensor()

    def reference(rank, x):
        return compute(x)
inputs:
  x: [[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 9.0]]
expect:
  "0": [[5.01815, 6.01815, 7.01815, 9.006716]]
  "1": [[5.01815, 6.01815, 7.01815, 9.006716]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: shape
      got:
        "0": {dtype: float32, shape: [1, 2], data: [[5.01815, 6.01815]]}
        "1": {dtype: float32, shape: [1, 2], data: [[5.01815, 6.01815]]}
