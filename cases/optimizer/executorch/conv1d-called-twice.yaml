title: A Conv1d that is called twice aborts the lowering
notes: >-
  Conv1dUnsqueezePass gives the shared weight a fourth axis at the first call, and then takes the second call for a 2-D
  convolution. In 1.4.0 it adds a fifth axis instead. The symptoms are those of 1.4.0, 1.5.1 and 1.6.0; the last is the
  assertion that prelu-on-sequence-aborts reaches by another fault.
tags: [unreported]
model:
  torch: |
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.conv = nn.Conv1d(1, 1, 1, bias=False)
            nn.init.constant_(self.conv.weight, 2)

        def forward(self, x):
            return self.conv(self.conv(x))
inputs:
  x: [[[0.0, 1.0, 2.0]]]
expect:
  "0": [[[0.0, 4.0, 8.0]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom:
      - kind: error
        stage: convert
        message: Conv1dUnsqueezePass[\s\S]*a list of 3 values to match the convolution dimensions
      - kind: error
        stage: convert
        message: Expected 4-dimensional input for 4-dimensional weight
      - kind: error
        stage: convert
        message: Attempting to convert non-NHWC compatible node to NHWC
