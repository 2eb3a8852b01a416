title: RNN ignores layout = 1 and takes the batch for the sequence
tags: [unreported]
notes: >-
  LSTM and GRU do the same. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 14]>
    g (float[2,1,1] x) => (float[2,1,1,1] y, float[2,1,1] h) <float[1,1,1] w = {1}> {
      y, h = RNN <hidden_size = 1, layout = 1> (x, w, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [0.761594, 0.964028]
  h: [0.761594, 0.964028]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {h: {dtype: float32, shape: [1, 1, 1]}, y: [[[[0.761594]]], [[[0.992046]]]]}}
