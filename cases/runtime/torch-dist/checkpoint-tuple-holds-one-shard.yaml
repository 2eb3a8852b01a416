title: A DTensor inside a tuple comes back from a checkpoint with one rank's shard on every rank
notes: >-
  No public report was found. torch/distributed/checkpoint/_traverse.py does not enter a tuple, so it is pickled
  whole, and the copies of the other ranks are dropped as duplicates.
tags: [unreported]
model:
  dist: |
    import torch
    import torch.distributed.checkpoint as dcp
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    def main(x):
        mesh = init_device_mesh(x.device.type, (2,))
        dcp.save({"pair": (distribute_tensor(x, mesh, [Shard(0)]), 1)}, checkpoint_id="saved")
        state = {"pair": (distribute_tensor(torch.zeros_like(x), mesh, [Shard(0)]), 0)}
        dcp.load(state, checkpoint_id="saved")
        return state["pair"][0].full_tensor()

    def reference(rank, x):
        return x
inputs:
  x: [1.0, 2.0, 3.0, 4.0]
expect:
  "0": [1.0, 2.0, 3.0, 4.0]
  "1": [1.0, 2.0, 3.0, 4.0]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [1.0, 2.0, 1.0, 2.0], "1": [1.0, 2.0, 1.0, 2.0]}}
