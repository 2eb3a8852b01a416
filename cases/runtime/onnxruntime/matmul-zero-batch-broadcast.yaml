title: MatMul refuses to broadcast a batch dim of 1 against a batch dim of 0
source: https://github.com/microsoft/onnxruntime/pull/25663
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,2,3] a, float[M,3,2] b) => (float[?,2,2] y) {
      y = MatMul (a, b)
    }
inputs:
  a: {shape: [1, 2, 3], data: [0, 1, 2, 3, 4, 5]}
  b: {shape: [0, 3, 2], data: []}
expect:
  y: {shape: [0, 2, 2], data: []}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom:
      kind: error
      stage: run
      message: 'cannot broadcast'
