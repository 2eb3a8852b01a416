title: Assigning an input to a buffer gives a graph that export's own verifier refuses
notes: >-
  torch/export/_trace.py gives the copy that it adds the metadata of the value, which here is a placeholder's.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("last", torch.zeros(2))

        def forward(self, x):
            step = x - self.last
            self.last = x
            return step
calls:
  - inputs: {x: [1.0, 4.0]}
    expect: {"0": [1.0, 4.0]}
  - inputs: {x: [1.0, 4.0]}
    expect: {"0": [0.0, 0.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'Node copy__default of type call_function is missing nn_module_stack metadata'
