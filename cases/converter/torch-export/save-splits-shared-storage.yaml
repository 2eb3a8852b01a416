title: A non-persistent buffer stops being a view of a persistent one when the program is saved
notes: >-
  torch/export/pt2_archive/_package.py keeps shared storage among the weights and among the constants, and not between
  the two.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.zeros(2))
            self.register_buffer("head", self.total[:1], persistent=False)

        def forward(self, x):
            self.total.add_(x)
            return self.head * 2
inputs: {x: [1.0, 4.0]}
expect: {"0": [2.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [0]}}
