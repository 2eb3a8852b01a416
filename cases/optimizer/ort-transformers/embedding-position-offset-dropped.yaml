title: The embedding fusion counts positions from 0, whatever table the model slices them from
notes: >-
  No report was found. Here they start at 2. match_position_embedding_bert checks the shape of the table and not its
  values.
tags: [dynamic-shape, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (int64[b,s] ids, int64[b,s] segments, int64[b,s] mask) => (float[b,s,3] y)
      <float[3,2] wq = {1, 0, 0, 1, 0, 0}, float[3,2] wk = {0, 1, 2, 0, 0, 0}, float[3,2] wv = {0, 1, 0, 0, 1, 0},
       float[2] b = {0, 1}, float[2,3] wo = {0, 2, 0, 0, 0, 1}, float[3] ones = {1, 1, 1},
       float[3] zeros = {0, 0, 0}, int64[4] heads = {0, 0, 1, 2}, int64[3] merged = {0, 0, 2},
       float root = {1.414214}, float[3,3] words = {1, 2, 6, 6, 1, 2, 0, 3, 1},
       float[4,3] places = {0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 9, 0}, float[1,3] kinds = {0, 0, 0},
       int64[1,2] table = {2, 3}, int64[1] zero = {0}, int64 index = {1}, int64[1] one = {1}, int64[1] two = {2},
       float unit = {1}, float low = {-10000}> {
      size = Shape (ids)  length = Gather (size, index)  end = Unsqueeze (length, zero)
      positions = Slice (table, zero, end, one)
      e0 = Gather (words, ids)  e1 = Gather (kinds, segments)  e2 = Gather (places, positions)
      e3 = Add (e0, e1)  e = Add (e3, e2)  h = LayerNormalization (e, ones, zeros)
      q0 = MatMul (h, wq)  q1 = Add (q0, b)  q2 = Reshape (q1, heads)  q = Transpose <perm = [0, 2, 1, 3]> (q2)
      k0 = MatMul (h, wk)  k1 = Add (k0, b)  k2 = Reshape (k1, heads)  k = Transpose <perm = [0, 2, 3, 1]> (k2)
      v0 = MatMul (h, wv)  v1 = Add (v0, b)  v2 = Reshape (v1, heads)  v = Transpose <perm = [0, 2, 1, 3]> (v2)
      qk = MatMul (q, k)
      m0 = Unsqueeze (mask, one)  m1 = Unsqueeze (m0, two)  m2 = Cast <to = 1> (m1)
      m3 = Sub (unit, m2)  m4 = Mul (m3, low)
      scaled = Div (qk, root)  scores = Add (scaled, m4)
      weights = Softmax <axis = -1> (scores)
      a0 = MatMul (weights, v)  a1 = Transpose <perm = [0, 2, 1, 3]> (a0)  a2 = Reshape (a1, merged)
      o0 = MatMul (a2, wo)  o1 = Add (o0, ones)
      sum = Add (o1, h)
      y = LayerNormalization (sum, ones, zeros)
    }
inputs:
  ids: {shape: [1, 2], data: [0, 1]}
  segments: {shape: [1, 2], data: [0, 0]}
  mask: {shape: [1, 2], data: [1, 1]}
expect:
  y: {shape: [1, 2, 3], data: [0.753394, -1.41318, 0.659785, -1.41091, 0.788604, 0.622306]}
backends: [ort-transformers]
bugs:
  - first_seen: 1.20.0
    symptom: {kind: value, got: {y: [-0.7625579, -0.65016603, 1.412724, 1.3325441, -0.25609446, -1.0764493]}}
