title: Broadcasting against an empty tensor expands its size of 0 to 1
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, y):
        return x + y
inputs:
  x: {dtype: float32, shape: [0, 3], fill: arange}
  y: {dtype: float32, shape: [3], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: build
      message: 'out of bounds slice, input dimensions = \[0,3\]'
