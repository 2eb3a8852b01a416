title: Group norm is 29% off on values that are large beside their spread
notes: >-
  The variance is the mean of the squares, summed in float32, less the square of the mean. layer-norm-variance-cancels
  is the same mistake in another kernel, which has been fixed.
tags: [unreported]
model:
  torch: |
    import torch.nn.functional as F

    def forward(x):
        return F.group_norm(x, 1)
inputs:
  x: [[[3000.0, 3001.0, 3002.0, 3003.0]]]
expect:
  "0": [[[-1.341635, -0.4472118, 0.4472118, 1.341635]]]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [[[-1.732039, -0.5773464, 0.5773464, 1.732039]]]}}
