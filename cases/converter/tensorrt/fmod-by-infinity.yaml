title: A float Mod by infinity is NaN
tags: [unreported]
notes: >-
  The specification lists this among its special cases: a finite dividend is returned as it is. The network computes
  a - floor(a / b) * b, and so multiplies 0 by infinity. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[2] a, float[2] b) => (float[2] y) {
      y = Mod <fmod = 1> (a, b)
    }
inputs:
  a: [3, 7]
  b: [inf, 4]
expect:
  y: [3, 3]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [.nan, 3]}}
