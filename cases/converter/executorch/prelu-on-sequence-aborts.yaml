title: PReLU on a 3-D input fails an assertion of the channels-last pass
source: https://github.com/pytorch/executorch/pull/18624
notes: >-
  The partitioner takes a PReLU of any rank, and the pass wants it in NHWC. Speech models such as Conv-TasNet put PReLU
  after Conv1d.
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.act = nn.PReLU(2)
            self.act.weight.data = torch.tensor([0.5, 0.25])

        def forward(self, x):
            return self.act(x)
inputs:
  x: [[[-4.0, -8.0], [-4.0, -8.0]]]
expect:
  "0": [[[-2.0, -4.0], [-1.0, -2.0]]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom:
      kind: error
      stage: convert
      message: Attempting to convert non-NHWC compatible node to NHWC
