title: Div of two int64 constants is folded through float64 and loses the low bit
source: https://github.com/apache/tvm/issues/20281
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (int64[1] x) => (int64[1] y) <int64[1] a = {18014398509481986}, int64[1] b = {2}> {
      q = Div (a, b)
      y = Sub (q, x)
    }
inputs:
  x: [0]
expect:
  y: [9007199254740993]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [9007199254740992]}}
