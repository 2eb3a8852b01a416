title: The TorchScript-based exporter turns atan2(0, -1) into -pi
notes: >-
  The bug of converter/torch-onnx/atan2-on-negative-axis, in the code that onnxscript's follows step for step.
  It adds pi only where the first operand is above zero, and subtracts it otherwise. The phase of a real signal's
  first frequency bin meets this whenever that bin is negative.
tags: [unreported, variant]
model:
  torch: |
    import torch

    def forward(rise, run):
        return torch.atan2(rise, run)
inputs:
  rise: [1.0, 0.0]
  run: [-1.0, -1.0]
expect:
  "0": [2.3561945, 3.1415927]
backends:
  - torch-onnx: {dynamo: false, opset_version: 17}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [2.3561945, -3.1415927]}}
