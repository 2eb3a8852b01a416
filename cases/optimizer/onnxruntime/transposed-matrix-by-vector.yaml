title: Transpose fused into a MatMul with a 1-D right operand gives wrong products
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3,2] a, float[3] b) => (float[2] y) {
      t = Transpose <perm = [1,0]> (a)
      y = MatMul (t, b)
    }
inputs:
  a: [1, 2, 3, 4, 5, 6]
  b: [1, 10, 100]
expect:
  y: [531, 642]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [321, 654]}}
