title: The sine of a dynamic size is written into the C++ as math.sin
tags: [dynamic-shape, unreported]
notes: CppPrinter in torch/utils/_sympy/printers.py writes the other functions with std::.
model:
  torch: |
    import math
    import torch

    def forward(x):
        return torch.full((2,), math.sin(x.shape[0]))
inputs:
  x: [0.0, 1.0, 2.0]
expect:
  "0": [0.14112, 0.14112]
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: build, message: '.math. was not declared in this scope'}
