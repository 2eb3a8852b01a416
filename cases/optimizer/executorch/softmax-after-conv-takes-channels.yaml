title: Softmax over the last axis of a convolution's output is computed over the channels
notes: >-
  The channels-last pass leaves the softmax in NHWC, where the last axis is the channels.
tags: [unreported]
model:
  torch: |
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.conv = nn.Conv2d(2, 2, 1, bias=False)
            nn.init.dirac_(self.conv.weight)  # the identity

        def forward(self, x):
            return self.conv(x).softmax(-1)
inputs:
  x: [[[[0.0, 1.0]], [[2.0, 3.0]]]]
expect:
  "0": [[[[0.2689414, 0.7310586]], [[0.2689414, 0.7310586]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [[[[0.1192029, 0.1192029]], [[0.880797, 0.880797]]]]}}
