title: A negative slice start on one of two dynamic dimensions gives the other a negative length
tags: [dynamic-shape, unreported]
notes: >-
  The converter takes the starts of the other axes from the input shape, where a dynamic size is -1. No upstream report
  was found.
model:
  torch: |
    def forward(x):
        return x[-2:]
dims:
  m: [2, 3, 6]
  k: [5, 6, 8]
inputs:
  x: {dtype: float32, shape: [k, m], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      message: 'inherently negative length'
