title: Pow of an integer base and a float exponent gives float32
tags: [unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (int32[2] a, float[2] b) => (int32[2] y) {
      y = Pow (a, b)
    }
inputs:
  a: [1, 2]
  b: [2, 3]
expect:
  y: [1, 8]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: dtype, got: {y: {dtype: float32, shape: [2], data: [1, 8]}}}
