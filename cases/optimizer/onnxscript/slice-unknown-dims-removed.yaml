title: A Slice is removed because its input and output both have an unknown size
source: https://github.com/microsoft/onnxscript/pull/2583
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[?] x, int64[1] e) => (float[?] y) <int64[1] s = {0}, int64[1] st = {1}, float[?] t> {
      t = Slice (x, s, e, s, st)
      y = Neg (t)
    }
inputs:
  x: {shape: [4], data: [1, 2, 3, 4]}
  e: [2]
expect:
  y: {shape: [2], data: [-1, -2]}
backends: [onnxscript]
bugs:
  - introduced: 0.3.2
    fixed: 0.5.3
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [4], data: [-1, -2, -3, -4]}}}
