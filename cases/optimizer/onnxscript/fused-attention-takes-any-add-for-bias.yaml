title: The attention fusion takes any addend of the values for a bias vector
notes: >-
  No report was found. Here it is a whole tensor, as the second branch of a LoRA layer is. mha_bias.py checks the shape
  of the other operand alone.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2,2] q, float[1,2,2] k, float[1,2,2] v, float[1,2,2] extra) => (float[1,2,2] y)
      <int64[4] heads = {1, 2, 2, 1}, int64[3] merged = {1, 2, 2}, float scale = {0.5}> {
      sum = Add (v, extra)
      q1 = Reshape (q, heads)  q2 = Transpose <perm = [0, 2, 1, 3]> (q1)
      k1 = Reshape (k, heads)  k2 = Transpose <perm = [0, 2, 1, 3]> (k1)
      v1 = Reshape (sum, heads)  v2 = Transpose <perm = [0, 2, 1, 3]> (v1)
      keys = Transpose <perm = [0, 1, 3, 2]> (k2)
      qk = MatMul (q2, keys)
      scores = Mul (qk, scale)
      weights = Softmax <axis = -1> (scores)
      a0 = MatMul (weights, v2)  a1 = Transpose <perm = [0, 2, 1, 3]> (a0)  y = Reshape (a1, merged)
    }
inputs:
  q: [0, 0, 0, 0]
  k: [0, 0, 0, 0]
  v: [1, 2, 3, 4]
  extra: [1, 1, 3, 3]
expect:
  y: [4, 5, 4, 5]
backends:
  - onnxscript: {for_ort: true}
bugs:
  - first_seen: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'op_type:Concat.*All inputs to Concat must have same rank'
