title: A convolution with a sharded weight returns the local channels as the whole result
source: https://github.com/pytorch/pytorch/pull/186129
notes: >-
  No rule fits, so the result is marked as replicated, but the handler does not gather the operands. The pull request
  describes this for a depthwise convolution.
model:
  dist: |
    import torch.nn.functional as F
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Replicate, Shard, distribute_tensor

    def compute(x, w):
        return F.conv1d(x, w)

    def main(x, w):
        mesh = init_device_mesh(x.device.type, (2,))
        x = distribute_tensor(x, mesh, [Replicate()])
        w = distribute_tensor(w, mesh, [Shard(0)])
        return compute(x, w).full_tensor()

    def reference(rank, x, w):
        return compute(x, w)
inputs:
  x: [[[1.0, 2.0], [10.0, 20.0]]]
  w: [[[1.0], [0.0]], [[0.0], [2.0]]]
expect:
  "0": [[[1.0, 2.0], [20.0, 40.0]]]
  "1": [[[1.0, 2.0], [20.0, 40.0]]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: shape
      got:
        "0": {dtype: float32, shape: [1, 1, 2], data: [[[1.0, 2.0]]]}
        "1": {dtype: float32, shape: [1, 1, 2], data: [[[20.0, 40.0]]]}
