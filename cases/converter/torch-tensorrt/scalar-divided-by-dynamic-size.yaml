title: Dividing a 0-d tensor by a dynamic size gives a 1-D output
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x):
        return x.sum() / x.shape[0]
dims:
  n: [1, 4, 8]
inputs:
  x: {dtype: float32, shape: [n, 2], fill: normal, seed: 0}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      - {kind: shape, call: 1, got: {"0": {dtype: float32, shape: [1]}}}
      - {kind: shape, call: 2, got: {"0": {dtype: float32, shape: [1]}}}
      - {kind: shape, call: 3, got: {"0": {dtype: float32, shape: [1]}}}
