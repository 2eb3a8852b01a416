title: Div of int64 goes through float64 and loses the low bits
source: https://github.com/onnx/onnx/pull/7203
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 14]>
    g (int64[1] a, int64[1] b) => (int64[1] y) {
      y = Div (a, b)
    }
inputs:
  a: [9007199254740993]
  b: [1]
expect:
  y: [9007199254740993]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.20.0
    symptom: {kind: value, got: {y: [9007199254740992]}}
