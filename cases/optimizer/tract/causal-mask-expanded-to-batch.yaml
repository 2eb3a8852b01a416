title: A causal mask that is expanded to the batch is rebuilt with its sizes on the wrong axes
notes: >-
  Met by Marian from the dynamo exporter, in the decoder's self-attention.
tags: [architecture, dynamic-shape, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[B,1,T,T] scores) => (float[B,1,T,T] y)
    <int64 zero = {0}, int64 one = {1}, int64 last = {3}, int64[3] across = {0, 1, 2}, int64[3] down = {0, 1, 3},
     float seen = {0}, float hidden = {-100}> {
      shape = Shape (scores)
      length = Gather (shape, last)
      places = Range (zero, length, one)
      keys = Unsqueeze (places, across)
      queries = Unsqueeze (places, down)
      causal = LessOrEqual (keys, queries)
      mask = Expand (causal, shape)
      bias = Where (mask, seen, hidden)
      y = Add (scores, bias)
    }
inputs:
  scores: {shape: [2, 1, 3, 3], data: [-2, 1, 4, 0, 3, -1, 2, -2, 1, 4, 0, 3, -1, 2, -2, 1, 4, 0]}
backends: [tract]
bugs:
  - introduced: 0.23.0
    symptom:
      kind: error
      stage: run
      message: Can not broadcast [\d, ]* against [\d, ]*
