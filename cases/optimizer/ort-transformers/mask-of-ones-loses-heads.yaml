title: Removing a mask of all ones makes a new Attention with 0 heads
notes: >-
  No report was found. BERT makes such a mask when it is exported without one. clean_graph takes the number of heads
  from the argument num_heads, whose default of 0 means that the fusion finds it in the graph.
tags: [dynamic-shape, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (int64[batch,length] ids) => (float[batch,length,3] y)
      <float[3,2] wq = {1, 0, 0, 1, 0, 0}, float[3,2] wk = {0, 1, 2, 0, 0, 0}, float[3,2] wv = {0, 1, 0, 0, 1, 0},
       float[2] b = {0, 1}, float[2,3] wo = {0, 2, 0, 0, 0, 1}, float[3] ones = {1, 1, 1},
       float[3] zeros = {0, 0, 0}, int64[4] heads = {0, 0, 1, 2}, int64[3] merged = {0, 0, 2},
       float root = {1.414214}, int64[1] one = {1}, int64[1] two = {2}, float unit = {1}, float low = {-10000},
       float[3,3] words = {1, 2, 6, 6, 1, 2, 0, 3, 1}> {
      e = Gather (words, ids)  h = LayerNormalization (e, ones, zeros)
      q0 = MatMul (h, wq)  q1 = Add (q0, b)  q2 = Reshape (q1, heads)  q = Transpose <perm = [0, 2, 1, 3]> (q2)
      k0 = MatMul (h, wk)  k1 = Add (k0, b)  k2 = Reshape (k1, heads)  k = Transpose <perm = [0, 2, 3, 1]> (k2)
      v0 = MatMul (h, wv)  v1 = Add (v0, b)  v2 = Reshape (v1, heads)  v = Transpose <perm = [0, 2, 1, 3]> (v2)
      qk = MatMul (q, k)
      size = Shape (ids)  mask = ConstantOfShape <value = float[1] {1}> (size)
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
expect:
  y: {shape: [1, 2, 3], data: [-0.762557, -0.650165, 1.41272, 1.33251, -0.256095, -1.07642]}
backends: [ort-transformers]
bugs:
  - introduced: 1.25.0
    symptom:
      kind: error
      stage: run
      message: info\.GetAttr\("num_heads", \&num_heads\)\.IsOK\(\) \&\& num_heads > [\d, ]* was false\.
