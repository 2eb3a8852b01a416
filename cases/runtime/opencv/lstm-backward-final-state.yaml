title: A reversed LSTM gives the state after its first step as the final one
tags: [unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[2,1,1] x) => (float[2,1,1,1] y, float[1,1,1] h)
    <float[1,4,1] w = {0.5, -0.5, 1, 2}, float[1,4,1] r = {1, 0.5, -1, 0.25}, float[1,8] b = {0, 0, 0, 0, 0, 1, 0, 0}>
    {
      y, h = LSTM <hidden_size = 1, direction = "reverse"> (x, w, r, b)
    }
inputs:
  x: [1, 2]
expect:
  y: {shape: [2, 1, 1, 1], data: [0.539946, 0.311706]}
  h: {shape: [1, 1, 1], data: [0.539946]}
oracles: [onnx-reference, onnxruntime]
backends: [opencv]
bugs:
  - fixed: 5.1.0.95
    symptom: {kind: value, got: {h: [0.31170642]}}
