title: A 0-d uint8 index selects a row, where it is a mask that adds an axis
notes: >-
  The rewrite of indexing in torch/_export/non_strict_utils.py counts uint8 among the integer types.
tags: [unreported]
model:
  torch: |
    def forward(x, y):
        return x[y]
inputs: {x: [[1.0, 4.0], [7.0, 3.0]], y: {dtype: uint8, data: 1}}
expect: {"0": [[[1.0, 4.0], [7.0, 3.0]]]}
backends: [torch-export]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, got: {"0": {shape: [2], data: [7, 3]}}}
