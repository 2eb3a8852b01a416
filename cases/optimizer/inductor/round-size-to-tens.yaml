title: round(n, -1) returns a dynamic size unrounded
source: https://github.com/pytorch/pytorch/issues/198064
tags: [dynamic-shape]
model:
  torch: |
    def forward(x):
        budget = round(x.shape[0] + 15, -1)
        return x + budget
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [21.0, 22.0, 23.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: value, got: {"0": [19.0, 20.0, 21.0]}}
