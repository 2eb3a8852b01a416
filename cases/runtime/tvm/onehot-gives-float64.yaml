title: OneHot with float32 values gives float64
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[2] x) => (float[2,3] y) <int64 depth = {3}, float[2] values = {0, 1}> {
      y = OneHot (x, depth, values)
    }
inputs:
  x: [0, 2]
expect:
  y: [1, 0, 0, 0, 0, 1]
backends: [tvm]
bugs:
  - introduced: 0.26.0
    symptom: {kind: dtype, got: {y: {dtype: float64, shape: [2, 3], data: [1, 0, 0, 0, 0, 1]}}}
