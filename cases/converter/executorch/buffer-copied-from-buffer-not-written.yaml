title: A buffer that is assigned the old value of another buffer is never updated
notes: >-
  This is a delay line, as in a streaming model. The pass that inserts the writes skips a new value that comes straight
  from a buffer, and does not ask from which.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("older", torch.zeros(2))
            self.register_buffer("last", torch.zeros(2))

        def forward(self, x):
            out = self.older + 0
            self.older.copy_(self.last)
            self.last.copy_(x)
            return out
calls:
  - inputs: {x: [1.0, 2.0]}
    expect: {"0": [0.0, 0.0]}
  - inputs: {x: [3.0, 4.0]}
    expect: {"0": [0.0, 0.0]}
  - inputs: {x: [5.0, 6.0]}
    expect: {"0": [1.0, 2.0]}
backends:
  - executorch: {init_buffers: true}
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, call: 3, got: {"0": [0.0, 0.0]}}
