title: index_put compares a dynamic size of its values with a shape tensor
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, i, v):
        return x.index_put((i, i), v)
dims:
  n: [2, 4, 8]
inputs:
  x: {dtype: float32, shape: [4, 4, n, 3], fill: arange}
  i: {dtype: int64, shape: [2], fill: arange}
  v: {dtype: float32, shape: [2, n, 3], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'Cannot broadcast \[2, -1, 3\] to'
