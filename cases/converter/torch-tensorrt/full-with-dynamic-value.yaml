title: full_like with a dynamic size as its value cannot be converted
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch

    def forward(x):
        return torch.full_like(x, x.shape[0])
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [n, 2], fill: normal, seed: 0}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'Could not infer dtype of [\w.]*ITensor'
