title: An integer tensor plus a Python float loses the fraction
source: https://github.com/pytorch/TensorRT/pull/4520
tags: [variant]
notes: >-
  The fault of integer-times-float-scalar, as a wrong value: the number is cast to the type of the tensor. The product
  keeps the output a float in every release. The source of 2.15.0 mends it, but that release is not published for
  TensorRT-RTX.
model:
  torch: |
    def forward(x, y):
        return (x + 0.5) * y
inputs:
  x: {dtype: int32, data: [-7, 7]}
  y: [1.0, 1.0]
expect:
  "0": [-6.5, 7.5]
backends: [torch-tensorrt]
bugs:
  - first_seen: 2.13.0
    symptom: {kind: value, got: {"0": [-7, 7]}}
