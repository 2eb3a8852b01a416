title: MatMul of a vector by a dynamic batch of matrices has a batch of one
tags: [dynamic-shape, unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[2] a, float[n,2,3] b) => (float[n,3] y) {
      y = MatMul (a, b)
    }
dims:
  n: [1, 4, 8]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      - {kind: shape, call: 2, got: {y: {dtype: float32, shape: [1, 3]}}}
      - {kind: shape, call: 3, got: {y: {dtype: float32, shape: [1, 3]}}}
