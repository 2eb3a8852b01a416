title: 1-D batch_norm with a dynamic batch and length reshapes with two wildcards
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch
    import torch.nn.functional as F

    def forward(x):
        return F.batch_norm(x, torch.zeros(3), torch.ones(3))
dims:
  n: [1, 4, 8]
  m: [1, 3, 6]
inputs:
  x: {dtype: float32, shape: [n, 3, m], fill: normal, seed: 0}
cpu_only: the model makes a tensor there
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'more than one -1 wildcard'
