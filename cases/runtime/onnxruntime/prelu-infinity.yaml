title: PRelu of an infinity is NaN
source: https://github.com/microsoft/onnxruntime/issues/28732
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (float[2] x, float[2] s) => (float[2] y) {
      y = PRelu (x, s)
    }
inputs:
  x: [inf, -inf]
  s: [0.5, 0.5]
expect:
  y: [inf, -inf]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: [.nan, .nan]}}
