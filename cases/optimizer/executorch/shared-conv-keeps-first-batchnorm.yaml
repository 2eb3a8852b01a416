title: A convolution that is used before two batch norms gets the first one folded into both uses
notes: >-
  The folded weight is named after the convolution alone, so the second use finds the first one. Detection heads that
  share their convolutions across pyramid levels, with a norm for each level, have this form.
tags: [unreported]
model:
  torch: |
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.conv = nn.Conv2d(2, 2, 1, bias=False)
            nn.init.dirac_(self.conv.weight)  # the identity
            self.norm = nn.BatchNorm2d(2, eps=1.0)
            self.norm.running_var.fill_(3)  # it halves
            self.other = nn.BatchNorm2d(2, eps=1.0)
            self.other.running_var.fill_(15)

        def forward(self, x, y):
            return self.norm(self.conv(x)), self.other(self.conv(y))
inputs:
  x: [[[[0.0, 1.0]], [[2.0, 3.0]]]]
  y: [[[[0.0]], [[1.0]]]]
expect:
  "0": [[[[0.0, 0.5]], [[1.0, 1.5]]]]
  "1": [[[[0.0]], [[0.25]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.6.0
    symptom: {kind: value, got: {"1": [[[[0.0]], [[0.5]]]]}}
