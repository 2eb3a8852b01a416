title: Fusing attention writes its two RotaryEmbedding nodes again without their attributes
notes: >-
  No report was found. Here the pairs are interleaved, and a partial rotation loses its rotary_embedding_dim in the same
  way. mha.py has a TODO for the attributes, and neither checks them nor warns.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "com.microsoft" : 1]>
    g (float[1,2,4] q, float[1,2,4] k, float[1,2,4] v, int64[1,2] positions) => (float[1,2,4] y)
      <int64[4] heads = {1, 2, 1, 4}, int64[3] merged = {1, 2, 4}, float scale = {0.5},
       float[2,2] cos = {1, 1, 0, 0}, float[2,2] sin = {0, 0, 1, 1}, float[1,1,2,4] q3, float[1,1,2,4] k3> {
      q1 = Reshape (q, heads)  q2 = Transpose <perm = [0, 2, 1, 3]> (q1)
      k1 = Reshape (k, heads)  k2 = Transpose <perm = [0, 2, 1, 3]> (k1)
      v1 = Reshape (v, heads)  v2 = Transpose <perm = [0, 2, 1, 3]> (v1)
      q3 = com.microsoft.RotaryEmbedding <interleaved = 1> (q2, positions, cos, sin)
      k3 = com.microsoft.RotaryEmbedding <interleaved = 1> (k2, positions, cos, sin)
      keys = Transpose <perm = [0, 1, 3, 2]> (k3)
      qk = MatMul (q3, keys)
      scores = Mul (qk, scale)
      weights = Softmax <axis = -1> (scores)
      a0 = MatMul (weights, v2)  a1 = Transpose <perm = [0, 2, 1, 3]> (a0)  y = Reshape (a1, merged)
    }
inputs:
  q: [1, 0, 0, 1, 1, 1, 0, 0]
  k: [1, 0, -1, 1, 0, -1, 1, 0]
  v: [2, 2, 2, 2, 4, 4, 4, 4]
  positions: [0, 1]
expect:
  y: [3, 3, 3, 3, 3, 3, 3, 3]
backends:
  - onnxscript: {for_ort: true}
bugs:
  - first_seen: 0.7.2
    symptom: {kind: value, got: {y: [2.2384057, 2.2384057, 2.2384057, 2.2384057, 2.7550814, 2.7550814, 2.7550814, 2.7550814]}}
