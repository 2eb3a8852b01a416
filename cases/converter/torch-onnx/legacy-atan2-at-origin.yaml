title: The TorchScript-based exporter turns atan2(0, 0) into NaN
source: https://github.com/pytorch/pytorch/issues/162570
notes: >-
  In the report, the speech synthesizer Kokoro meets this.
tags: [architecture]
model:
  torch: |
    import torch

    def forward(rise, run):
        return torch.atan2(rise, run)
inputs:
  rise: [1.0, 0.0]
  run: [2.0, 0.0]
expect:
  "0": [0.4636476, 0.0]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [0.4636476, .nan]}}
