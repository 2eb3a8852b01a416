title: async_save stores a conjugate view unconjugated
notes: >-
  No public report was found. torch/distributed/checkpoint/_state_dict_stager.py copies the storage without the
  conjugate bit. The synchronous save is right.
tags: [unreported]
model:
  dist: |
    import torch
    import torch.distributed.checkpoint as dcp

    def main(x):
        dcp.async_save({"z": torch.complex(x[0], x[1]).conj()}, checkpoint_id="saved").result()
        state = {"z": x.new_zeros(2, dtype=torch.complex64)}
        dcp.load(state, checkpoint_id="saved")
        return state["z"].imag + 0

    def reference(rank, x):
        return -x[1]
inputs:
  x: [[1.0, 2.0], [10.0, 20.0]]
expect:
  "0": [-10.0, -20.0]
  "1": [-10.0, -20.0]
cpu_only: async_save refuses a group that has no CPU backend
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [10.0, 20.0], "1": [10.0, 20.0]}}
