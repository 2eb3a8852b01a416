title: index_put with 2-D indices of dynamic size broadcasts its value over the static sizes alone
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, i):
        y = x.clone()
        y[i, i] = 1.0
        return y
dims:
  n: [2, 4, 8]
inputs:
  x: {dtype: float32, shape: [9, 9], fill: arange}
  i: {dtype: int64, shape: [n, 2], fill: 3}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: 'Cannot broadcast \(2,\) to \(<'
