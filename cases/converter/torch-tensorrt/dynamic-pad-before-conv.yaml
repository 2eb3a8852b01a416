title: A pad of dynamic width before a convolution breaks the pass that fuses the two
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    import torch
    import torch.nn.functional as F

    def forward(x):
        return F.conv2d(F.pad(x, (0, 0, x.shape[2], 0)), torch.ones(1, 1, 2, 2))
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [1, 1, n, 4], fill: normal, seed: 0}
backends: [torch-tensorrt]
bugs:
  - introduced: 2.14.0
    symptom:
      kind: error
      stage: convert
      message: '''<'' not supported between instances of ''Node'' and ''int'''
