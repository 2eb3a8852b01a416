title: Splits into two and into three parts are merged as a common subexpression
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[6] x) => (float[?] y, float[?] z) {
      a, b = Split (x)
      c, d, e = Split (x)
      y = Neg (a)
      z = Neg (c)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
expect:
  y: {shape: [3], data: [-1, -2, -3]}
  z: {shape: [2], data: [-1, -2]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2], data: [-1, -2]}}}
