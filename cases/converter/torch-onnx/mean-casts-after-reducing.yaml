title: mean over a dimension of integers, with a float dtype, drops the fraction
notes: The fix of mean-over-dim-with-dtype casts the result, and PyTorch casts the input.
tags: [unreported]
model:
  torch: |
    import torch

    def forward(mask):
        return mask.mean(-1, dtype=torch.float32)
inputs:
  mask: [[1, 1, 1, 0]]
expect:
  "0": [0.75]
backends: [torch-onnx]
bugs:
  - package: onnxscript
    first_seen: 0.7.2
    symptom: {kind: value, got: {"0": [0.0]}}
