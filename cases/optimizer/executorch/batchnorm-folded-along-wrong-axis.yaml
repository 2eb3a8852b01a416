title: BatchNorm1d after a Linear on a 3-D input scales the last axis instead of the channels
notes: >-
  FuseBatchNormPass folds the norm into the weight whatever the rank, though the features of the Linear are axis 1 only
  in a matrix. The two sizes must be equal for it to go unnoticed.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.linear = nn.Linear(2, 2, bias=False)
            nn.init.eye_(self.linear.weight)
            self.norm = nn.BatchNorm1d(2, eps=1.0)
            self.norm.running_var.copy_(torch.tensor([3.0, 15.0]))  # a half, and a quarter

        def forward(self, x):
            return self.norm(self.linear(x))
inputs:
  x: [[[0.0, 1.0], [2.0, 3.0]]]
expect:
  "0": [[[0.0, 0.5], [0.5, 0.75]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": [[[0.0, 0.25], [1.0, 0.75]]]}}
