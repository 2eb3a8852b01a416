title: ReduceMax over no booleans is true
source: https://github.com/onnx/onnx/pull/8312
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 20]>
    g (bool[0] x) => (bool[1] y) {
      y = ReduceMax (x)
    }
inputs:
  x: {shape: [0], data: []}
expect:
  y: [false]
backends: [onnx-reference]
bugs:
  - introduced: 1.15.0
    fixed: 1.23.0
    symptom: {kind: value, got: {y: [true]}}
