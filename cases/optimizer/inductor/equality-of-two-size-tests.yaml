title: Comparing two tests of dynamic sizes with == fails in sympy
source: https://github.com/pytorch/pytorch/issues/124110
tags: [dynamic-shape]
model:
  torch: |
    def forward(x, y):
        if (x.shape[0] > 2) == (y.shape[0] > 2):
            return x + y.sum()
        return x - y.sum()
inputs:
  x: [1.0, 2.0, 3.0]
  y: [1.0, 2.0]
expect:
  "0": [-2.0, -1.0, 0.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.15.0
    symptom: {kind: error, stage: run, message: 'for -: .StrictGreaterThan. and .StrictGreaterThan.'}
