title: An assignment to a submodule's buffer is dropped from the exported program
notes: >-
  The hook that records such assignments, in torch/_functorch/_aot_autograd/utils.py, heeds only the root module's, and
  nothing is raised for the others.
tags: [unreported]
model:
  torch: |
    import torch
    from torch import nn

    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.inner = nn.Module()
            self.inner.register_buffer("total", torch.zeros(2))

        def forward(self, x):
            self.inner.total = self.inner.total + x
            return self.inner.total * 2
calls:
  - inputs: {x: [1.0, 4.0]}
    expect: {"0": [2.0, 8.0]}
  - inputs: {x: [1.0, 4.0]}
    expect: {"0": [4.0, 16.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, call: 2, got: {"0": [2, 8]}}
