title: A branch on (-1) ** n for a dynamic size recurses without end
tags: [dynamic-shape, unreported]
notes: >-
  pow_by_natural in torch/utils/_sympy/value_ranges.py passes the infinite upper bound of the exponent to safe_pow,
  which halves it for ever.
model:
  torch: |
    def forward(x):
        sign = (-1) ** x.shape[0]
        return x + 1 if sign > 0 else x - 1
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [0.0, 1.0, 2.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: run, message: 'RecursionError: maximum recursion depth exceeded'}
