title: LpNormalization with p = 1 divides by the signed sum
source: https://github.com/onnx/onnx/pull/8427
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) {
      y = LpNormalization <p = 1> (x)
    }
inputs:
  x: [3, -1]
expect:
  y: [0.75, -0.25]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [1.5, -0.5]}}
