title: Merging two identical nodes that both feed graph outputs loses one output
source: https://github.com/inisis/OnnxSlim/pull/308
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3] x) => (float[3] y, float[3] z) {
      y = Relu (x)
      z = Relu (x)
    }
inputs:
  x: [-1, 0, 2]
expect:
  y: [0, 0, 2]
  z: [0, 0, 2]
backends: [onnxslim]
bugs:
  - fixed: 0.1.91
    symptom:
      kind: invalid-model
      stage: check
      message: Graph output .* is not an output of any node
