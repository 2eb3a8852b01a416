title: An integer tensor to a fractional power truncates the exponent
tags: [unreported]
notes: >-
  Since pull request 3753, pow itself casts a number to the type of the tensor. It was right before, while the cast of
  integer-times-float-scalar, in the code that other operators share, was already there. The product keeps the output a
  float in every release. The source of 2.15.0 mends it, but that release is not published for TensorRT-RTX. No upstream
  report was found.
model:
  torch: |
    def forward(x, y):
        return x**0.5 * y
inputs:
  x: {dtype: int32, data: [4, 9]}
  y: [1.0, 1.0]
expect:
  "0": [2.0, 3.0]
backends: [torch-tensorrt]
bugs:
  - introduced: 2.9.0
    symptom: {kind: value, got: {"0": [1, 1]}}
