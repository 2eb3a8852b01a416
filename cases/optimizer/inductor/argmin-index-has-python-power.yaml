title: With dynamic shapes, the index of an argmin over equal sizes is written into the C++ with **
source: https://github.com/pytorch/pytorch/issues/197087
tags: [dynamic-shape]
model:
  torch: |
    def forward(a, b):
        return (a[:, None, None] + b).argmin()
inputs:
  a: [3.0, 1.0, 2.0]
  b: [[-2.0, 5.0, 1.0], [-3.0, 4.0, 0.0], [-4.0, 3.0, -1.0]]
expect:
  "0": 15
backends:
  - inductor: {dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: error, stage: build, message: 'invalid type argument of unary .\*'}
