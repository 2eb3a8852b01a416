title: adaptive_avg_pool2d to a larger size reshapes a dynamic batch and channels with two wildcards
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.adaptive_avg_pool2d(x, (4, 4))
dims:
  n: [2, 4, 8]
  m: [2, 3, 6]
inputs:
  x: {dtype: float32, shape: [n, m, 2, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'more than one -1 wildcard.* to \[-1,-1,2,1\]'
