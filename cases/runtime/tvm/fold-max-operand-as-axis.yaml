title: Max of two constants takes the second for the axis of a reduction
source: https://github.com/apache/tvm/pull/20119
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[2,2] x) => (int64[2,2] y) <int64[2,2] a = {1, -2, -3, 4}, int64 zero = {0}> {
      m = Max (a, zero)
      y = Add (x, m)
    }
inputs:
  x: [0, 0, 0, 0]
expect:
  y: [1, 0, 0, 4]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [1, 4, 1, 4]}}
