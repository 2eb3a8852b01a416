title: An RNN uses Tanh whatever its activations attribute says
source: https://github.com/sonos/tract/issues/2751
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[2,1,1] x) => (float[2,1,1,1] y)
    <float[1,1,1] w = {2}>
    {
      y = RNN <hidden_size = 1, activations = ["Relu"]> (x, w, w)
    }
inputs:
  x: [1, 0.5]
expect:
  y: [2, 5]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [0.9640276, 0.9942917]}}
