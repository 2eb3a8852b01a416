title: Two batch norms with affine=False both use the statistics of the first
notes: >-
  DecomposeBatchNorm names its new weights after gamma, and here that name is empty. The clash of
  shared-conv-keeps-first-batchnorm is in another pass.
tags: [unreported]
model:
  torch: |
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.first = nn.BatchNorm2d(2, eps=1.0, affine=False)
            self.second = nn.BatchNorm2d(2, eps=1.0, affine=False)
            self.first.running_var.fill_(3)
            self.second.running_var.fill_(15)

        def forward(self, x):
            return self.second(self.first(x).relu())
inputs:
  x: [[[[0.0, 1.0]], [[2.0, 3.0]]]]
expect:
  "0": [[[[0.0, 0.125]], [[0.25, 0.375]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"0": [[[[0.0, 0.25]], [[0.5, 0.75]]]]}}
