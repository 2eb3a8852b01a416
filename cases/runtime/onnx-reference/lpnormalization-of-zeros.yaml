title: LpNormalization of a vector of zeros is NaN
source: https://github.com/onnx/onnx/pull/7618
notes: >-
  The specification left 0/0 open until the fix, which defines it as 0.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) {
      y = LpNormalization (x)
    }
inputs:
  x: [0, 0]
expect:
  y: [0, 0]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.21.0
    symptom: {kind: value, got: {y: [nan, nan]}}
