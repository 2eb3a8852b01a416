title: Loading a checkpoint puts the value of an integer key under a new string key
source: https://github.com/pytorch/pytorch/issues/153842
model:
  dist: |
    import torch.distributed.checkpoint as dcp

    def main(x):
        dcp.save({"steps": {7: 5}}, checkpoint_id="saved")
        state = {"steps": {7: 0}}
        dcp.load(state, checkpoint_id="saved")
        return x * state["steps"][7]

    def reference(rank, x):
        return x * 5
inputs:
  x: [1.0, 2.0]
expect:
  "0": [5.0, 10.0]
  "1": [5.0, 10.0]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [0.0, 0.0], "1": [0.0, 0.0]}}
