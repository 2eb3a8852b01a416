title: ScatterND takes an index of two coordinates for two row numbers
source: https://github.com/onnx/onnx/pull/5358
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x, float[1] u) => (float[2,2] y) <int64[1,2] at = {0, 1}> {
      y = ScatterND (x, at, u)
    }
inputs:
  x: [1, 2, 3, 4]
  u: [9]
expect:
  y: [1, 9, 3, 4]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.15.0
    symptom: {kind: value, got: {y: [9, 9, 9, 9]}}
