title: An RNN with the activation Softplus gives zeros
tags: [unreported]
notes: >-
  The layer computes alpha * log(1 + exp(beta * x)), and the parser sets both to 0. In rnn-ignores-batch-first-layout
  and rnn-float16-sequence-lens the activation is right. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 14]>
    g (float[1,1,1] x) => (float[1,1,1,1] y) <float[1,1,1] w = {1}> {
      y = RNN <hidden_size = 1, activations = ["Softplus"]> (x, w, w)
    }
inputs:
  x: [1]
expect:
  y: [1.313262]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [0]}}
