title: The remainder of a float that comes from a dynamic size is written with the integer operator of C++
tags: [dynamic-shape, unreported]
notes: >-
  _print_Mod in torch/utils/_sympy/printers.py writes % whatever the type.
model:
  torch: |
    def forward(x):
        return x + (x.shape[0] / 2) % 2
inputs:
  x: [0.0, 1.0, 2.0, 3.0, 4.0]
expect:
  "0": [0.5, 1.5, 2.5, 3.5, 4.5]
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: build, message: 'invalid operands of types .double. and .double. to binary .operator%'}
