title: A buffer that is None sends an assignment to the buffer after the one that was named
notes: >-
  torch/export/_trace.py counts the None when it numbers the buffers, although it is no input of the graph.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("mask", None)
            self.register_buffer("total", torch.zeros(2))
            self.register_buffer("scale", torch.ones(2))

        def forward(self, x):
            self.total = self.total + x
            return self.total * self.scale
calls:
  - inputs: {x: [1.0, 4.0]}
    expect: {"0": [1.0, 4.0]}
  - inputs: {x: [1.0, 4.0]}
    expect: {"0": [2.0, 8.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, call: 2, got: {"0": [1, 16]}}
