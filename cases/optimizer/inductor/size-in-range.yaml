title: Testing whether a dynamic size is in a range is an internal error
tags: [dynamic-shape, unreported]
notes: >-
  The range of torch/_dynamo/variables/lists.py asked for the operand as a Python constant.
model:
  torch: |
    def forward(x):
        return -x if x.shape[0] in range(2, 5) else x
inputs:
  x: [1.0, 2.0, 3.0]
expect:
  "0": [-1.0, -2.0, -3.0]
backends:
  - inductor: {backend: eager, dynamic: true}
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: error, stage: run, message: 'SymNodeVariable\(\) is not a constant'}
