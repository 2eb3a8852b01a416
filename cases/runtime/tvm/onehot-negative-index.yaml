title: OneHot gives a row of off values for a negative index
source: https://github.com/apache/tvm/issues/20217
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[2] i) => (int64[2,3] y) <int64 depth = {3}, int64[2] values = {0, 1}> {
      y = OneHot (i, depth, values)
    }
inputs:
  i: [0, -1]
expect:
  y: [1, 0, 0, 0, 0, 1]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [1, 0, 0, 0, 0, 0]}}
