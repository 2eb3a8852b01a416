title: Gather with no indices returns a vector, whatever the rank of its data
source: https://github.com/onnx/onnx/pull/8306
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,3] x, int64[0] at) => (float[0,3] y) {
      y = Gather (x, at)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
  at: {shape: [0], data: []}
expect:
  y: {shape: [0, 3], data: []}
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.23.0
    symptom: {kind: shape, got: {y: {shape: [0], data: []}}}
