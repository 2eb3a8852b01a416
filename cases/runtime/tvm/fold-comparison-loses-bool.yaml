title: A comparison of two constants is folded to its operands' type, and not to bool
source: https://github.com/apache/tvm/issues/20282
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (bool[2] y, float[2] z) <float[2] a = {1, 4}, float[2] b = {2, 3}> {
      y = Less (a, b)
      z = Neg (x)
    }
inputs:
  x: [1, 2]
expect:
  y: [true, false]
  z: [-1, -2]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: dtype, got: {y: {dtype: float32, shape: [2], data: [1, 0]}}}
