title: Softmax before opset 13 normalizes along one axis, not over the flattened tail
tags: [cross-run, unreported]
notes: >-
  Hardmax has the same fault. No report was found.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 11]>
    g (float[1,2,2] x) => (float[1,2,2] y) {
      y = Softmax <axis = 1> (x)
    }
inputs:
  x: [1, 1, 1, 1]
expect:
  y: [0.25, 0.25, 0.25, 0.25]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    symptom: {kind: value, got: {y: [0.5, 0.5, 0.5, 0.5]}}
