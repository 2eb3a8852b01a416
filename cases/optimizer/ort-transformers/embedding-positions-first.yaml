title: The embedding fusion takes the first of two summed lookups for the words, though it is the positions
notes: >-
  No report was found. The positions are shared by the batch, so the fused node rejects its inputs.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (int64[2,2] ids, int64[1,2] positions, int64[2,2] mask) => (float[2,2,3] y)
      <float[3,2] wq = {1, 0, 0, 1, 0, 0}, float[3,2] wk = {0, 1, 2, 0, 0, 0}, float[3,2] wv = {0, 1, 0, 0, 1, 0},
       float[2] b = {0, 1}, float[2,3] wo = {0, 2, 0, 0, 0, 1}, float[3] ones = {1, 1, 1},
       float[3] zeros = {0, 0, 0}, int64[4] heads = {0, 0, 1, 2}, int64[3] merged = {0, 0, 2},
       float root = {1.414214}, float[3,3] words = {1, 2, 6, 6, 1, 2, 0, 3, 1},
       float[2,3] places = {0, 0, 0, 1, 0, 0}, int64[1] one = {1}, int64[1] two = {2}, float unit = {1},
       float low = {-10000}> {
      e0 = Gather (words, ids)  e1 = Gather (places, positions)  e = Add (e1, e0)
      h = LayerNormalization (e, ones, zeros)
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
  ids: [0, 1, 2, 0]
  positions: [0, 1]
  mask: [1, 1, 1, 1]
expect:
  y: [-0.750648, -0.662651, 1.4133, 1.38012, -0.422918, -0.957207, -0.937683, 1.38566, -0.447979, -1.41344, 0.747054,
    0.666387]
backends: [ort-transformers]
bugs:
  - first_seen: 1.20.0
    symptom:
      kind: error
      stage: run
      message: position_ids's first dimension shall be [\d, ]* or batch_size
