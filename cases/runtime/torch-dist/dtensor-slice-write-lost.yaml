title: A write to a slice along a DTensor's sharded axis leaves the DTensor as it was
source: https://github.com/pytorch/pytorch/issues/139735
notes: The golden is a plain tensor's. A release that refuses the write is right too, and the case must then say `raises`.
model:
  dist: |
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def main(x):
        sharded = distribute_tensor(x, init_device_mesh(x.device.type, (2,)), [Shard(0)])
        sharded[:3].zero_()
        return sharded

    def reference(rank, x):
        x = x.clone()
        x[:3].zero_()
        return x.chunk(2)[rank]
inputs:
  x: [1.0, 2.0, 3.0, 4.0]
expect:
  "0": [0.0, 0.0]
  "1": [0.0, 4.0]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [1, 2], "1": [3, 4]}}
