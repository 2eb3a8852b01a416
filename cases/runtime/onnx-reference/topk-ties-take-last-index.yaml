title: TopK prefers the higher index among equal values
source: https://github.com/onnx/onnx/pull/6593
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[3] x) => (float[1] top, int64[1] at) <int64[1] k = {1}> {
      top, at = TopK (x, k)
    }
inputs:
  x: [7, 7, 1]
expect:
  top: [7]
  at: [0]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.18.0
    symptom: {kind: value, got: {at: [1]}}
