title: Trilu with no upper attribute keeps the lower triangle
tags: [unreported]
notes: >-
  The parser takes 0 for the default of upper, and the specification says 1. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 14]>
    g (float[2,2] x) => (float[2,2] y) {
      y = Trilu (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 2, 0, 4]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [1, 0, 3, 4]}}
