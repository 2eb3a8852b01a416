title: A slice whose step is a dynamic size divides a number by a shape tensor
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  torch: |
    def forward(x, y):
        return y[:: x.shape[0]] + 1
dims:
  n: [2, 4, 8]
inputs:
  x: {dtype: float32, shape: [n, 3], fill: arange}
  y: {dtype: float32, shape: [20], fill: arange}
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom:
      kind: error
      stage: convert
      message: '(?s)operand type\(s\) for /: ''int'' and .*aten\.slice'
