title: GRU gives activation_alpha to an activation that takes none
tags: [unreported]
notes: >-
  The values are for the activations that take one, in order. The parser hands them out by position, so Sigmoid gets the
  0.5 and LeakyRelu keeps 0.01. LSTM is right. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 14]>
    g (float[1,1,1] x) => (float[1,1,1,1] y) <float[1,3,1] w = {0, 0, 1}> {
      y = GRU <hidden_size = 1, activations = ["Sigmoid", "LeakyRelu"], activation_alpha = [0.5]> (x, w, w)
    }
inputs:
  x: [-4]
expect:
  y: [-1]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    fixed: 1.7.1.116
    symptom: {kind: value, got: {y: [-0.02]}}
