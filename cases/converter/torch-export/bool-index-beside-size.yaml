title: True in an index is passed to select when another index is a dynamic size
notes: >-
  The rewrite of indexing in torch/_export/non_strict_utils.py takes a bool for an int.
tags: [dynamic-shape, unreported]
model:
  torch: |
    def forward(x):
        return x[True, x.shape[0] - 1]
dims: {n: [2, 3, 3]}
calls:
  - inputs: {x: [[1.0, 4.0], [7.0, 3.0], [6.0, 2.0]]}
    expect: {"0": [[6.0, 2.0]]}
  - inputs: {x: [[1.0, 4.0], [7.0, 3.0]]}
    expect: {"0": [[7.0, 3.0]]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: export
      message: 'select\(\). argument ''index'' \(position 3\) must be int, not bool'
