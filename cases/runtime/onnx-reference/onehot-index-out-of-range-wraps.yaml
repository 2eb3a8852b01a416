title: OneHot wraps an index that is out of range, where the whole row should be off
source: https://github.com/onnx/onnx/pull/8113
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (int64[1] at) => (float[1,3] y) <int64 depth = {3}, float[2] values = {0.0, 1.0}> {
      y = OneHot (at, depth, values)
    }
inputs:
  at: [4]
expect:
  y: [0, 0, 0]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.23.0
    symptom: {kind: value, got: {y: [0, 1, 0]}}
