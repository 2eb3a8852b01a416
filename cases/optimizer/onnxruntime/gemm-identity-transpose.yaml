title: A Transpose with the identity permutation is folded into Gemm as transA
source:
  - https://github.com/microsoft/onnxruntime/issues/32228
  - https://github.com/microsoft/onnxruntime/pull/32435
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] a, float[2,2] b) => (float[2,2] y) {
      t = Transpose <perm = [0,1]> (a)
      y = Gemm (t, b)
    }
inputs:
  a: [1, 2, 3, 4]
  b: [1, 0, 0, 10]
expect:
  y: [1, 20, 3, 40]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.30.0
    symptom: {kind: value, got: {y: [1, 30, 2, 40]}}
