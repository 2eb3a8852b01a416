title: A negative index in the second of two index tensors reads from the row before
tags: [unreported]
notes: >-
  The converter flattens the tensor and gathers at i * columns + j, without wrapping j first. No upstream report was
  found.
model:
  torch: |
    def forward(x, i, j):
        return x[i, j]
inputs:
  x: {dtype: float32, shape: [2, 3], fill: arange}
  i: {dtype: int64, data: [1]}
  j: {dtype: int64, data: [-1]}
expect:
  "0": [5.0]
backends: [torch-tensorrt]
bugs:
  - symptom: {kind: value, got: {"0": [2]}}
