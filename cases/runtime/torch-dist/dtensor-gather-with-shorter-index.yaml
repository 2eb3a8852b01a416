title: gather reads the wrong rows of a sharded input when the index has fewer rows
notes: >-
  No public report was found. The rule in torch/distributed/tensor/_ops/_tensor_ops.py shards both along an axis
  without comparing their sizes.
tags: [unreported]
model:
  dist: |
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def compute(x, index):
        return x.gather(1, index)

    def main(x, index):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Shard(0)])
        index = distribute_tensor(index, mesh, [Shard(0)])
        return compute(x, index).full_tensor()

    def reference(rank, x, index):
        return compute(x, index)
inputs:
  x: [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 9.0]]
  index: [[0, 1], [1, 0]]
expect:
  "0": [[1.0, 2.0], [4.0, 3.0]]
  "1": [[1.0, 2.0], [4.0, 3.0]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [[1.0, 2.0], [6.0, 5.0]], "1": [[1.0, 2.0], [6.0, 5.0]]}}
