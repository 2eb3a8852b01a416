title: An RNN with direction "reverse" runs forward
tags: [unreported]
notes: The importer never reads `direction`. In rnn-activations-ignored it is another attribute.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[2,1,1] x) => (float[2,1,1,1] y)
    <float[1,1,1] w = {0.5}>
    {
      y = RNN <hidden_size = 1, direction = "reverse"> (x, w, w)
    }
inputs:
  x: [1, -2]
expect:
  y: [0.118641496, -0.7615942]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [0.46211717, -0.64631355]}}
