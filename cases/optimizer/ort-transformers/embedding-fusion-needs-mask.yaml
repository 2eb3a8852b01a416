title: The embedding fusion looks up the mask of an Attention that has none
notes: >-
  No report was found. A BERT without an attention mask meets it. The empty name of the mask is looked for among the
  inputs of nodes.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (int64[1,2] ids, int64[1,2] positions) => (float[1,2,3] y)
      <float[3,2] wq = {1, 0, 0, 1, 0, 0}, float[3,2] wk = {0, 1, 2, 0, 0, 0}, float[3,2] wv = {0, 1, 0, 0, 1, 0},
       float[2] b = {0, 1}, float[2,3] wo = {0, 2, 0, 0, 0, 1}, float[3] ones = {1, 1, 1},
       float[3] zeros = {0, 0, 0}, int64[4] heads = {0, 0, 1, 2}, int64[3] merged = {0, 0, 2},
       float root = {1.414214}, float[3,3] words = {1, 2, 6, 6, 1, 2, 0, 3, 1},
       float[2,3] places = {0, 0, 0, 1, 0, 0}> {
      e0 = Gather (words, ids)  e1 = Gather (places, positions)  e = Add (e0, e1)
      h = LayerNormalization (e, ones, zeros)
      q0 = MatMul (h, wq)  q1 = Add (q0, b)  q2 = Reshape (q1, heads)  q = Transpose <perm = [0, 2, 1, 3]> (q2)
      k0 = MatMul (h, wk)  k1 = Add (k0, b)  k2 = Reshape (k1, heads)  k = Transpose <perm = [0, 2, 3, 1]> (k2)
      v0 = MatMul (h, wv)  v1 = Add (v0, b)  v2 = Reshape (v1, heads)  v = Transpose <perm = [0, 2, 1, 3]> (v2)
      qk = MatMul (q, k)
      scores = Div (qk, root)
      weights = Softmax <axis = -1> (scores)
      a0 = MatMul (weights, v)  a1 = Transpose <perm = [0, 2, 1, 3]> (a0)  a2 = Reshape (a1, merged)
      o0 = MatMul (a2, wo)  o1 = Add (o0, ones)
      sum = Add (o1, h)
      y = LayerNormalization (sum, ones, zeros)
    }
inputs:
  ids: [0, 1]
  positions: [0, 1]
expect:
  y: [-0.750648, -0.662651, 1.4133, 1.38012, -0.422918, -0.957207]
backends: [ort-transformers]
bugs:
  - first_seen: 1.16.0
    fixed: 1.31.0
    symptom:
      kind: error
      stage: optimize
      message: "KeyError: ''"
