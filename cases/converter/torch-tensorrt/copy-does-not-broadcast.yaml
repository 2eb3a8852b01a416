title: copy_ does not broadcast its source to the destination
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, y):
        z = y + 1
        z.copy_(x)
        return z
inputs:
  x: [1.0, 2.0]
  y: [[0.0, 0.0], [0.0, 0.0]]
expect:
  "0": [[1.0, 2.0], [1.0, 2.0]]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: shape, got: {"0": {dtype: float32, shape: [2]}}}
