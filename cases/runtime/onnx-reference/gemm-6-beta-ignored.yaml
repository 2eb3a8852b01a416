title: An opset-6 Gemm without broadcasting ignores beta
tags: [unreported]
notes: No report was found. The fix is in reference/ops/op_gemm.py.
model:
  onnx: |
    <ir_version: 3, opset_import: ["" : 6]>
    g (float[1,1] a, float[1,1] b, float[1,1] c) => (float[1,1] y) {
      y = Gemm <beta = 10.0> (a, b, c)
    }
inputs:
  a: [2]
  b: [3]
  c: [1]
expect:
  y: [16]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [7]}}
