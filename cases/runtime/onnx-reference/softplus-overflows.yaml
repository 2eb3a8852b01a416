title: Softplus of a large value overflows to infinity
tags: [unreported]
notes: No report was found. The fix is in reference/ops/op_softplus.py.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y) {
      y = Softplus (x)
    }
inputs:
  x: [0, 100]
expect:
  y: [0.6931472, 100]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.23.0
    symptom: {kind: value, got: {y: [0.6931472, inf]}}
