title: Updating a buffer with += is refused as an attribute mutation
source: https://github.com/pytorch/pytorch/issues/111676
notes: >-
  The message needs strict export, the default in torch 2.5.1; non-strict export fails there in another
  way. 2.13.0 passes in both modes.
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.zeros(2))

        def forward(self, x):
            self.total += x
            return self.total * 2
calls:
  - inputs: {x: [1.0, 2.0]}
    expect: {"0": [2.0, 4.0]}
  - inputs: {x: [1.0, 2.0]}
    expect: {"0": [4.0, 8.0]}
backends: [torch-export]
bugs:
  - last_seen: 2.5.1
    fixed: 2.12.1
    symptom:
      kind: error
      stage: export
      message: Mutating module attribute total
