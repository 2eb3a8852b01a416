title: MatMul of a (0,k) matrix and a length-k vector fails instead of giving an empty vector
source: https://github.com/microsoft/onnxruntime/issues/11895
notes: >-
  The bug of matmul-zero-batch-broadcast: against a vector, the rows are broadcast as a batch is.
tags: [variant]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,3] a, float[3] b) => (float[N] y) {
      y = MatMul (a, b)
    }
inputs:
  a: {shape: [0, 3], data: []}
  b: [0, 1, 2]
expect:
  y: {shape: [0], data: []}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom:
      kind: error
      stage: run
      message: 'left operand cannot broadcast on dim 0'
