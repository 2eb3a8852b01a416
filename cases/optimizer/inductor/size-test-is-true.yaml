title: A test of a dynamic size is never identical to True
tags: [dynamic-shape, unreported]
notes: >-
  torch/_dynamo/variables/builtin.py folds `is` between a symbolic value and any constant to False, by a rule that is
  meant for None.
model:
  torch: |
    def scale(x, halve):
        return x / 2 if halve is True else x * 2

    def forward(x):
        return scale(x, halve=x.shape[0] > 2)
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [0.5, 1.0, 1.5]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [2.0, 4.0, 6.0]}}
