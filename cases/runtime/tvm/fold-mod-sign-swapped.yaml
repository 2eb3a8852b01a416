title: Mod of two constants is folded with the two meanings of `fmod` swapped
source: https://github.com/apache/tvm/pull/20170
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[2] x) => (int64[2] y) <int64[2] a = {-5, 5}, int64[2] b = {3, -3}> {
      m = Mod (a, b)
      y = Add (x, m)
    }
inputs:
  x: [0, 0]
expect:
  y: [1, -1]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [-2, 2]}}
