title: The delegate adds the first row of a matrix bias to every row of addmm
notes: >-
  A fully connected node takes a vector, and the partitioner does not check the shape. In addmm-drops-alpha-and-beta it
  is the keywords that go unchecked.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = nn.Parameter(torch.eye(2))
            self.bias = nn.Parameter(torch.tensor([[10.0, 20.0], [30.0, 40.0]]))

        def forward(self, x):
            return torch.addmm(self.bias, x, self.weight)
inputs:
  x: [[0.0, 1.0], [2.0, 3.0]]
expect:
  "0": [[10.0, 21.0], [32.0, 43.0]]
backends:
  - executorch: {delegate: xnnpack}
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [[10.0, 21.0], [12.0, 23.0]]}}
