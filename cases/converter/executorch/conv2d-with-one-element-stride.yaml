title: Conv2d with a stride of one element is taken for a Conv1d
source: https://github.com/pytorch/executorch/pull/21588
notes: >-
  The delegate counts the strides to learn the number of spatial axes.
model:
  torch: |
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.conv = nn.Conv2d(1, 1, 1, stride=[2], bias=False)
            nn.init.ones_(self.conv.weight)

        def forward(self, x):
            return self.conv(x)
inputs:
  x: [[[[0.0, 1.0, 2.0], [3.0, 4.0, 5.0], [6.0, 7.0, 8.0]]]]
expect:
  "0": [[[[0.0, 2.0], [6.0, 8.0]]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    fixed: 1.5.0
    symptom:
      kind: error
      stage: convert
      message: expected stride to be a single integer value or a list of 3 values
