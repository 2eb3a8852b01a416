title: A string argument with an apostrophe makes a guard that does not parse
notes: >-
  torch/export/_unlift.py puts the string between quotes without escaping it. One with a backslash fails its own guard.
tags: [unreported]
model:
  torch: |
    def forward(x, y):
        return x * len(y)
inputs: {x: [1.0, 4.0], y: {value: it's}}
expect: {"0": [4.0, 16.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'unterminated string literal'
