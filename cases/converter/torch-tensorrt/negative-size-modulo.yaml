title: A negative expression of a dynamic size, modulo a number, is negative
tags: [dynamic-shape, unreported]
notes: >-
  Python's % on sizes is converted as fmod, which takes the sign of the dividend. Models compute the padding up to a
  multiple in this way. No upstream report was found.
model:
  torch: |
    def forward(x):
        return x + (1 - x.shape[0]) % 4
dims:
  n: [1, 2, 3]
inputs:
  x: {dtype: float32, shape: [n], fill: 0}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      - {kind: value, call: 2, got: {"0": [-1, -1]}}
      - {kind: value, call: 3, got: {"0": [-2, -2, -2]}}
