title: The fusion to GroupQueryAttention takes any computed mask for a causal one, and drops it
notes: >-
  No report was found. Here the mask hides the token in the cache, as left padding does. gqa.py gives up only if
  matching the causal pattern returns None, and a failed match returns an object that is false.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "com.microsoft" : 1]>
    g (float[1,1,32] q, float[1,1,16] k, float[1,1,16] v, float[1,1,1,16] past_k, float[1,1,1,16] past_v,
       int64[1,1] positions, float[1,1,1,2] penalty)
      => (float[1,1,32] y, float[1,1,2,16] all_k, float[1,1,2,16] all_v)
      <int64[4] heads = {1, 1, 2, 16}, int64[4] kv_heads = {1, 1, 1, 16}, int64[1] two = {2},
       int64[5] groups = {1, 1, 2, 2, 16}, int64[4] repeated = {1, 2, 2, 16}, int64[3] merged = {1, 1, 32},
       float scale = {0.25}, float[2,8] cos = {1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0},
       float[2,8] sin = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1}, float[1,2,1,16] q3, float[1,1,1,16] k3> {
      q1 = Reshape (q, heads)  q2 = Transpose <perm = [0, 2, 1, 3]> (q1)
      k1 = Reshape (k, kv_heads)  k2 = Transpose <perm = [0, 2, 1, 3]> (k1)
      v1 = Reshape (v, kv_heads)  v2 = Transpose <perm = [0, 2, 1, 3]> (v1)
      q3 = com.microsoft.RotaryEmbedding (q2, positions, cos, sin)
      k3 = com.microsoft.RotaryEmbedding (k2, positions, cos, sin)
      all_k = Concat <axis = -2> (past_k, k3)
      all_v = Concat <axis = -2> (past_v, v2)
      k4 = Unsqueeze (all_k, two)  k5 = Expand (k4, groups)  k6 = Reshape (k5, repeated)
      v4 = Unsqueeze (all_v, two)  v5 = Expand (v4, groups)  v6 = Reshape (v5, repeated)
      mask = Neg (penalty)
      keys = Transpose <perm = [0, 1, 3, 2]> (k6)
      qk = MatMul (q3, keys)
      scaled = Mul (qk, scale)  scores = Add (scaled, mask)
      weights = Softmax <axis = -1> (scores)
      a0 = MatMul (weights, v6)  a1 = Transpose <perm = [0, 2, 1, 3]> (a0)  y = Reshape (a1, merged)
    }
inputs:
  q: {fill: 0}
  k: {fill: 1}
  v: {fill: 4}
  past_k: {fill: 0}
  past_v: {fill: 2}
  positions: [1]
  penalty: [10000, 0]
expect:
  y: {fill: 4}
  all_k: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1]
  all_v: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
backends:
  - onnxscript: {for_ort: true}
bugs:
  - first_seen: 0.7.2
    symptom: {kind: value, got: {y: {shape: [1, 1, 32], fill: 3}}}
