title: A float16 GRU with no initial state is given a float32 one
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 14]>
    g (float16[1,1,1] x, float16[1,3,1] w, float16[1,3,1] r) => (float16[1,1,1,1] y) {
      y = GRU <hidden_size = 1> (x, w, r)
    }
inputs:
  x: [1]
  w: [0, 0, 1]
  r: [1, 1, 1]
expect:
  y: [0.3808]
backends: [tensorrt]
bugs:
  - fixed: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'IMatrixMultiplyLayer must have same input types'
