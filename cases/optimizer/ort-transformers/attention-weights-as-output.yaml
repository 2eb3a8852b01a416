title: The attention fusion removes a Softmax whose weights are an output of the model
source: https://github.com/huggingface/optimum/issues/325
notes: >-
  A model that is exported with output_attentions has such outputs. fusion_attention.py removes the matched nodes
  without asking who else reads them. In attention-scale-dropped the fault is an unread constant.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,3] x) => (float[1,2,3] y, float[1,1,2,2] weights)
      <float[3,2] wq = {1, 0, 0, 1, 0, 0}, float[3,2] wk = {0, 1, 2, 0, 0, 0}, float[3,2] wv = {0, 1, 0, 0, 1, 0},
       float[2] b = {0, 1}, float[2,3] wo = {0, 2, 0, 0, 0, 1}, float[3] ones = {1, 1, 1},
       float[3] zeros = {0, 0, 0}, int64[4] heads = {0, 0, 1, 2}, int64[3] merged = {0, 0, 2},
       float root = {1.414214}> {
      h = LayerNormalization (x, ones, zeros)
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
  x: [1, 2, 6, 6, 1, 2]
expect:
  y: [-0.762557, -0.650165, 1.41272, 1.33251, -0.256095, -1.07642]
  weights: [0.184657, 0.815343, 0.687343, 0.312657]
backends: [ort-transformers]
bugs:
  - first_seen: 1.20.0
    symptom:
      kind: invalid-model
      stage: check
      message: Graph output '\S*' is not an output of any node in graph\.
