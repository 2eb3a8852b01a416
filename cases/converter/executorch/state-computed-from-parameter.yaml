title: Writing a value that depends on a parameter into a buffer aborts to_executorch
notes: >-
  This is the state of a recurrent model, exported outside torch.no_grad. LegalizePortableDimOrderPass replays the
  write-back on a fake tensor that requires grad.
tags: [unreported]
model:
  torch: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = nn.Parameter(torch.eye(2))
            self.register_buffer("state", torch.zeros(1, 2))

        def forward(self, x):
            self.state.copy_(F.linear(x, self.weight) + self.state)
            return self.state * 2
calls:
  - inputs: {x: [[1.0, 2.0]]}
    expect: {"0": [[2.0, 4.0]]}
  - inputs: {x: [[3.0, 4.0]]}
    expect: {"0": [[8.0, 12.0]]}
backends:
  - executorch: {init_buffers: true}
bugs:
  - first_seen: 1.4.0
    symptom:
      kind: error
      stage: build
      message: a leaf Variable that requires grad is being used in an in-place operation
