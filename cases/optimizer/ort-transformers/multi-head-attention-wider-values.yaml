title: Fusing to MultiHeadAttention gives it an attribute of Attention if the values are wider than the keys
notes: >-
  No report was found. qkv_hidden_sizes is added to either node. This is apart from attention-scale-dropped and
  attention-weights-as-output, which need no option.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,3] x) => (float[1,2,3] y)
      <float[3,2] wq = {1, 0, 0, 1, 0, 0}, float[3,2] wk = {0, 1, 2, 0, 0, 0},
       float[3,3] wv = {1, 0, 0, 0, 1, 0, 0, 0, 1}, float[2] b = {0, 1},
       float[3,3] wo = {0, 0, 1, 0, 1, 0, 1, 0, 0}, float[3] ones = {1, 1, 1}, float[3] zeros = {0, 0, 0},
       int64[4] heads = {0, 0, 1, 2}, int64[3] merged = {0, 0, 3}, float root = {1.414214},
       int64[4] wide = {0, 0, 1, 3}> {
      h = LayerNormalization (x, ones, zeros)
      q0 = MatMul (h, wq)  q1 = Add (q0, b)  q2 = Reshape (q1, heads)  q = Transpose <perm = [0, 2, 1, 3]> (q2)
      k0 = MatMul (h, wk)  k1 = Add (k0, b)  k2 = Reshape (k1, heads)  k = Transpose <perm = [0, 2, 3, 1]> (k2)
      v0 = MatMul (h, wv)  v1 = Add (v0, ones)  v2 = Reshape (v1, wide)  v = Transpose <perm = [0, 2, 1, 3]> (v2)
      qk = MatMul (q, k)
      scores = Div (qk, root)
      weights = Softmax <axis = -1> (scores)
      a0 = MatMul (weights, v)  a1 = Transpose <perm = [0, 2, 1, 3]> (a0)  a2 = Reshape (a1, merged)
      o0 = MatMul (a2, wo)  o1 = Add (o0, ones)
      sum = Add (o1, h)
      y = LayerNormalization (sum, ones, zeros)
    }
inputs:
  x: [1, 2, 6, 6, 1, 2]
expect:
  y: [-0.6287, -0.782713, 1.41141, 1.37881, -0.961713, -0.4171]
backends:
  - ort-transformers: {optimization_options: {use_multi_head_attention: true}}
bugs:
  - first_seen: 1.20.0
    symptom:
      kind: error
      stage: run
      message: 'Unrecognized attribute: qkv_hidden_sizes'
