title: ScatterElements overwrites when asked to multiply
source: https://github.com/onnx/onnx/pull/7842
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x, float[1] u) => (float[2] y) <int64[1] at = {1}> {
      y = ScatterElements <reduction = "mul"> (x, at, u)
    }
inputs:
  x: [2, 3]
  u: [5]
expect:
  y: [2, 15]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.22.0
    symptom: {kind: value, got: {y: [2, 5]}}
