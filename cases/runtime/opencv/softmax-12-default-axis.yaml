title: Softmax at opset 12 takes the default axis of opset 13
tags: [unreported]
notes: >-
  The importer draws the line after opset 11. Unlike in softmax-11-not-flattened, flattening makes no difference here,
  since the last size is 1. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 12]>
    g (float[1,2,1] x) => (float[1,2,1] y) {
      y = Softmax (x)
    }
inputs:
  x: [0, 0]
expect:
  y: [0.5, 0.5]
backends: [opencv]
bugs:
  - introduced: 4.9.0.80
    fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [1, 1]}}
