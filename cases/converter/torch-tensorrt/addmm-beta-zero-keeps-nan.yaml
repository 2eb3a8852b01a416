title: addmm with a beta of 0 passes on a NaN in its input
tags: [unreported]
notes: >-
  PyTorch documents that the input is then ignored, so that it may be unset memory. The converter multiplies it by 0. No
  upstream report was found.
model:
  torch: |
    import torch

    def forward(c, x):
        return torch.addmm(c, x, x, beta=0)
inputs:
  c: [[nan]]
  x: [[3.0]]
expect:
  "0": [[9.0]]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [.nan]}}
