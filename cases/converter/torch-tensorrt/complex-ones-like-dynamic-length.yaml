title: ones_like of a complex tensor of dynamic length is not given its axis of two parts
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        z = torch.view_as_complex(x)
        return torch.view_as_real(z + torch.ones_like(z))
dims:
  n: [2, 4, 8]
inputs:
  x: {dtype: float32, shape: [n, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'size of tensor a \(2\) must match the size of tensor b \(s\d+\)'
