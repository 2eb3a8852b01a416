title: CLIP's attention fusion hands a mask of shape [batch, 1, 1, keys] to an Attention, which does not broadcast it
notes: >-
  No report was found. The fusion takes any addend that is named attention_mask. Its scale is the usual one, so
  clip-attention-scale-dropped does not show.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,3] x, float[1,1,1,2] attention_mask) => (float[1,2,3] y)
      <float[3,2] wq = {1, 0, 0, 1, 0, 0}, float[3,2] wk = {0, 1, 2, 0, 0, 0}, float[3,2] wv = {0, 1, 0, 0, 1, 0},
       float[2] b = {0, 1}, float[2,3] wo = {0, 2, 0, 0, 0, 1}, float[3] ones = {1, 1, 1},
       float[3] zeros = {0, 0, 0}, int64[4] heads = {0, 0, 1, 2}, int64[3] merged = {0, 0, 2},
       float root = {0.7071068}> {
      r = Add (x, x)  h = LayerNormalization (r, ones, zeros)
      q0 = MatMul (h, wq)  q1 = Add (q0, b)  q2 = Reshape (q1, heads)  q = Transpose <perm = [0, 2, 1, 3]> (q2)
      k0 = MatMul (h, wk)  k1 = Add (k0, b)  k2 = Reshape (k1, heads)  k = Transpose <perm = [0, 2, 3, 1]> (k2)
      v0 = MatMul (h, wv)  v1 = Add (v0, b)  v2 = Reshape (v1, heads)  v = Transpose <perm = [0, 2, 1, 3]> (v2)
      qk = MatMul (q, k)
      scaled = Mul (qk, root)  scores = Add (scaled, attention_mask)
      weights = Softmax <axis = -1> (scores)
      a0 = MatMul (weights, v)  a1 = Transpose <perm = [0, 2, 1, 3]> (a0)  a2 = Reshape (a1, merged)
      o0 = MatMul (a2, wo)  o1 = Add (o0, ones)
      sum = Add (r, o1)
      y = LayerNormalization (sum, ones, zeros)
    }
inputs:
  x: [1, 2, 6, 6, 1, 2]
  attention_mask: [0, -100]
expect:
  y: [-1.20317, -0.0420666, 1.24524, 1.40966, -0.606664, -0.802999]
backends:
  - ort-transformers: {model_type: clip, num_heads: 1, hidden_size: 2, opt_level: 0}
bugs:
  - introduced: 1.23.0
    symptom:
      kind: error
      stage: run
      message: Input 'attention_bias' dimension [\d, ]* should be same as sequence_length, got [\d, ]*
