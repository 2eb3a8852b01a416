title: A negative slice start beyond the dimension wraps around where it should clamp
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x):
        return x[:, -9:]
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [n, 4], fill: normal, seed: 0}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      - {kind: shape, call: 1, got: {"0": {dtype: float32, shape: [any, 1]}}}
      - {kind: shape, call: 2, got: {"0": {dtype: float32, shape: [any, 1]}}}
      - {kind: shape, call: 3, got: {"0": {dtype: float32, shape: [any, 1]}}}
