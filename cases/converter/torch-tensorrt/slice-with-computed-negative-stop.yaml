title: A negative slice stop that is computed from a dynamic size is not counted from the end
tags: [dynamic-shape, unreported]
notes: >-
  A lowering pass mends only a stop that is a plain negation. No upstream report was found.
model:
  torch: |
    def forward(x, y):
        return y[: 1 - x.shape[0]] + 1
dims:
  n: [2, 4, 8]
inputs:
  x: {dtype: float32, shape: [n], fill: arange}
  y: {dtype: float32, shape: [20], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: build
      message: 'ISliceLayer size elements must be non-negative'
