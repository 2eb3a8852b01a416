title: hamming_window is exported as ONNX's HammingWindow, which has other coefficients
notes: >-
  Intended: a comment in aten_hamming_window accepts the difference for the sake of speed, and its test allows for it.
  PyTorch's window is 0.54 - 0.46 cos, and ONNX's is 25/46 - 21/46 cos, which is 9% higher at the ends.
tags: [not-a-bug, unreported]
model:
  torch: |
    import torch

    def forward(x):
        return x * torch.hamming_window(4)
inputs:
  x: [1.0, 1.0, 1.0, 1.0]
expect:
  "0": [0.08000001, 0.54, 1.0, 0.54]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [0.08695652, 0.5434783, 1.0, 0.5434783]}}
