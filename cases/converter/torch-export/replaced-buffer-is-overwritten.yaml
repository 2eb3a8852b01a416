title: The old value of a buffer is returned as the new one if the buffer is assigned to
notes: >-
  torch/export/_trace.py turns the assignment into a copy into the old tensor, which is also the output.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.zeros(2))

        def forward(self, x):
            before = self.total
            self.total = before + x
            return before
inputs: {x: [1.0, 4.0]}
expect: {"0": [0.0, 0.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [1, 4]}}
