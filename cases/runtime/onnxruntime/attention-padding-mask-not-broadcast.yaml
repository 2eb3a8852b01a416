title: Attention rejects a padding mask of shape [batch, 1, 1, keys], which should broadcast over the queries
notes: >-
  No report was found. The specification asks only that the mask can be broadcast to [batch, heads, queries, keys].
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,1,2,1] q, float[1,1,2,1] k, float[1,1,2,1] v, bool[1,1,1,2] mask) => (float[1,1,2,1] y) {
      y = Attention (q, k, v, mask)
    }
inputs:
  q: [0, 0]
  k: [0, 0]
  v: [2, 4]
  mask: [true, false]
expect:
  y: [2, 2]
backends: [onnxruntime]
bugs:
  - introduced: 1.23.0
    symptom:
      kind: error
      stage: run
      message: inconsistent q_sequence_length
