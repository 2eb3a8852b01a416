title: scatter_reduce with mean truncates floats to whole numbers
tags: [unreported]
notes: >-
  The decomposition divides by the count with rounding_mode="trunc", so even an element that no index names loses its
  fraction. No upstream report was found.
model:
  torch: |
    def forward(x, i, v):
        return x.scatter_reduce(0, i, v, "mean")
inputs:
  x: [1.0, 2.5]
  i: {dtype: int64, data: [0]}
  v: [2.0]
expect:
  "0": [1.5, 2.5]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [1, 2]}}
