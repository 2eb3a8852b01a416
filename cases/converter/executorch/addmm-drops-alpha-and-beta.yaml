title: The delegate ignores alpha and beta of addmm
notes: >-
  The partitioner does not look at the keywords, and addmm becomes a plain fully connected node.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = nn.Parameter(torch.eye(2))
            self.bias = nn.Parameter(torch.tensor([10.0, 20.0]))

        def forward(self, x):
            return torch.addmm(self.bias, x, self.weight, beta=0.5, alpha=2)
inputs:
  x: [[1.0, 2.0]]
expect:
  "0": [[7.0, 14.0]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [[11.0, 22.0]]}}
