title: OneHot blends its two values by arithmetic, so an infinite one gives NaN
source: https://github.com/onnx/onnx/pull/8434
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (int64[1] at, float[2] values) => (float[1,2] y) <int64 depth = {2}> {
      y = OneHot (at, depth, values)
    }
inputs:
  at: [1]
  values: [-inf, 0]
expect:
  y: [-inf, 0]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [nan, nan]}}
