title: A negated dynamic size modulo a negative number is taken to be itself
tags: [dynamic-shape, unreported]
notes: >-
  PythonMod.eval in torch/utils/_sympy/functions.py reduces p % q to p when p < q and p / q is positive, which two
  negative numbers also satisfy.
model:
  torch: |
    def forward(x):
        odd_length = -(x.shape[0] + 3) % -2 == 0
        return -x if odd_length else x + 1
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [-1.0, -2.0, -3.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [2.0, 3.0, 4.0]}}
