title: Aligning a dynamic size with -(-n & -4) fails on an empty value range
tags: [dynamic-shape, unreported]
notes: >-
  bitwise_and in torch/utils/_sympy/value_ranges.py takes 0 as the lower bound when an operand has none, though both
  are negative.
model:
  torch: |
    def forward(x):
        aligned = -(-x.shape[0] & -4)
        return -x if aligned > 4 else x
inputs:
  x: [1.0, 2.0, 3.0, 4.0, 5.0]
expect:
  "0": [-1.0, -2.0, -3.0, -4.0, -5.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: run, message: 'Invalid ranges \[0:-2\]'}
