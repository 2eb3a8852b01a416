title: diagonal with dim1 given and dim2 left out raises IndexError in the validator
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.diagonal(x, 0, 2)
inputs:
  x: {dtype: float32, shape: [3, 3, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'tuple index out of range'
