title: A dynamic size that works out to 1 is not broadcast
tags: [dynamic-shape, unreported]
notes: >-
  The size is a truncated quotient, and not the literal 1. Since 2.15.0, ExpandView in torch/_inductor/ir.py asks the
  shape environment. The same fault makes the sum of a tensor and its interpolation to one element read out of bounds.
model:
  torch: |
    import torch

    def forward(x, y):
        return torch.arange(int(x.shape[0] / 3)) + y
inputs:
  x: [0.0, 1.0, 2.0, 3.0]
  y: [10.0, 20.0, 30.0]
expect:
  "0": [10.0, 20.0, 30.0]
cpu_only: the model makes a tensor there
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: value, got: {"0": [10.0, 21.0, 32.0]}}
