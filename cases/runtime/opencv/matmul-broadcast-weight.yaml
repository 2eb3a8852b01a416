title: MatMul steps through a broadcast batch of constant matrices with too short a stride
tags: [unreported]
notes: >-
  The stride of the packed weight is worked out from the batch of the output. matmul-by-vector is a refused rank, and
  matmul-empty-inner-axis a division by zero. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2,1,2] x) => (float[2,2,1,1] y) <float[2,2,1] w = {1, 10, 100, 1000}> {
      y = MatMul (x, w)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
expect:
  y: [21, 4300, 65, 8700]
backends: [opencv]
bugs:
  - introduced: 4.9.0.80
    fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [21, 430, 65, 870]}}
