title: Equal of a symbolic size and a number is folded to false
tags: [cross-run, dynamic-shape, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n] x) => (bool[1] y) <int64[1] two = {2}> {
      s = Shape (x)
      y = Equal (s, two)
    }
inputs:
  x: {shape: [2], data: [1, 2]}
expect:
  y: [true]
backends: [tvm]
bugs:
  - symptom: {kind: value, got: {y: {dtype: bool, shape: [1], data: [false]}}}
