title: roll by a negative shift beyond the size does not move the tensor
tags: [unreported]
notes: >-
  The start of the slice is clamped to the size, where it should wrap. No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.roll(x, -5, 0)
inputs:
  x: {dtype: float32, shape: [4], fill: arange}
expect:
  "0": [1.0, 2.0, 3.0, 0.0]
backends: [torch-tensorrt]
bugs:
  - symptom: {kind: value, got: {"0": [0, 1, 2, 3]}}
