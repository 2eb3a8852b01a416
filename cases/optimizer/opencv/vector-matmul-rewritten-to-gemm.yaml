title: MatMul of a vector by a constant is rewritten to a Gemm, which needs a matrix
tags: [unreported]
notes: >-
  The faults of matmul-by-vector and matmul-broadcast-weight are in the MatMul layer, which this model never reaches. No
  report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[3] y) <float[2,3] w = {1, 2, 3, 4, 5, 6}> {
      y = MatMul (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [9, 12, 15]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: error, stage: run, message: '(?s)gemm_layer.*shape_A\.size\(\) >= '}
