title: An Identity from a graph input to a graph output is removed, leaving the output undefined
source: https://github.com/inisis/OnnxSlim/pull/314
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y, float[2] z) {
      y = Identity (x)
      z = Neg (x)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
  z: [-1, -2]
backends: [onnxslim]
bugs:
  - introduced: 0.1.48
    fixed: 0.1.93
    symptom:
      kind: invalid-model
      stage: check
      message: Graph output .* is not an output of any node
