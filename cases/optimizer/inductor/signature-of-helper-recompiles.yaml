title: Each of several identical blocks compiles another graph if it inspects the signature of its helper
source: https://github.com/pytorch/pytorch/issues/163329
notes: >-
  Slowness: every answer is right. The report compiles each block of a transformer. Here one compiled function is given
  each block in turn.
tags: [not-a-bug]
model:
  torch: |
    import inspect
    import torch

    class Shift:
        def __call__(self, x, by=1):
            return x + by

    class Block(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.step = Shift()

        def forward(self, x, **extra):
            names = set(inspect.signature(self.step.__call__).parameters.keys())
            return self.step(x, **{name: extra[name] for name in extra if name in names})

    def forward(block, x):
        return block(x, by=10, unused=0)

    def drive(model, x):
        for block in [Block(), Block(), Block()]:
            x = model(block, x)
        return x
inputs:
  x: [1.0, 2.0]
expect:
  "0": [31.0, 32.0]
backends:
  - inductor: {backend: eager, max_graphs: 1}
bugs:
  - last_seen: 2.5.1
    fixed: 2.12.1
    python: "3.9"
    symptom: {kind: error, stage: check, message: compiled 3 graphs}
