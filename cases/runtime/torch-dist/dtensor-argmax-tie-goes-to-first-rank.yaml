title: argmax of a tensor sharded by columns breaks a tie by rank, and not by index
notes: >-
  No public report was found. torch.argmax is documented to return the first maximal index. The handler is in
  torch/distributed/tensor/_nonlinear_redux.py.
tags: [unreported]
model:
  dist: |
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def compute(x):
        return x.argmax()

    def main(x):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(1)])
        return compute(x).full_tensor()

    def reference(rank, x):
        return compute(x)
inputs:
  x: [[0.0, 9.0], [9.0, 0.0]]
expect:
  "0": 1
  "1": 1
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": 2, "1": 2}}
