title: A graph is used again after an entry of a module's __dict__ shadows its submodule
source: https://github.com/pytorch/pytorch/issues/197859
notes: >-
  The missing guard is on the module's __dict__; in swapped-method-code-reuses-graph it is on a function's code.
model:
  torch: |
    import torch

    class Block(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.act = torch.nn.ReLU()

        def forward(self, x):
            return self.act(x) + 1

    block = Block()

    def forward(x):
        return block(x)

    def drive(model, x):
        model(x)
        vars(block)["act"] = torch.nn.Identity()
        return model(x)
inputs:
  x: [-2.0, 3.0]
expect:
  "0": [-1.0, 4.0]
backends:
  - inductor: {backend: eager}
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": [1.0, 4.0]}}
