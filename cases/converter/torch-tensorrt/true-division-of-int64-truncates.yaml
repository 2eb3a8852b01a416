title: True division of int64 tensors drops the fraction
tags: [unreported]
notes: >-
  The converter casts the operands to float only if both are int32. The product keeps the output a float in every
  release. The source of 2.15.0 mends it, but that release is not published for TensorRT-RTX. No upstream report was
  found.
model:
  torch: |
    def forward(x, y, z):
        return x / y * z
inputs:
  x: {dtype: int64, data: [7, 1]}
  y: {dtype: int64, data: [2, 4]}
  z: [1.0, 1.0]
expect:
  "0": [3.5, 0.25]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [3, 0]}}
