title: MultiHeadAttention lays out its padding mask by the number of queries, where there are more keys
notes: >-
  No report was found. This is cross attention over a padded batch. With as many keys as queries the answer is right.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[2,1,1] q, float[2,2,1] k, float[2,2,1] v, int32[2,2] mask) => (float[2,1,1] y) {
      y = com.microsoft.MultiHeadAttention <num_heads = 1> (q, k, v, "", mask)
    }
inputs:
  q: [0, 0]
  k: [0, 0, 0, 0]
  v: [2, 4, 6, 8]
  mask: [1, 1, 0, 1]
expect:
  y: [3, 8]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.21.0
    symptom: {kind: value, got: {y: [3, 7]}}
