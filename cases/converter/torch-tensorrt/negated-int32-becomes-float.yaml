title: Negating an int32 tensor makes it float32, so that it cannot index
tags: [unreported]
notes: >-
  A negated dynamic size is hit too, as in roll(y, -x.shape[0], 0). No upstream report was found.
model:
  torch: |
    def forward(x, y):
        return y[-x]
inputs:
  x: {dtype: int32, shape: [2], fill: arange}
  y: {dtype: float32, shape: [4, 2], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'indices input has type Float'
