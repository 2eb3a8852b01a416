title: narrow from a start that is a tensor loses track of a symbol
notes: >-
  The start is read inside the operator, and its symbol is in nothing that the operator returns. A slice from the same
  start exports.
tags: [unreported]
model:
  torch: |
    def forward(x, y):
        return x.narrow(0, y, 2)
inputs: {x: [1.0, 4.0, 7.0, 3.0], y: 1}
expect: {"0": [4.0, 7.0]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'Pending unbacked symbols \{u0\} not in returned outputs FakeTensor\(\.\.\., size=\(2,\)\)'
