title: The remainder of a negative integer is negative
notes: >-
  The kernel uses C's % for integers. The position in a ring buffer is computed like this.
tags: [unreported]
model:
  torch: |
    def forward(x):
        return x % 3
inputs:
  x: [-7, -1, 7]
expect:
  "0": [2, 2, 1]
backends: [executorch]
bugs:
  - first_seen: 1.4.0
    symptom: {kind: value, got: {"0": [-1, -1, 1]}}
