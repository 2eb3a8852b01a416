title: The attention fusion drops the guard that gives zero to a query which may see no key
notes: >-
  No report was found. The TorchScript-based exporter writes that guard for a boolean mask, and left padding makes such
  rows. sdpa.py matches the IsNaN and Where, and MultiHeadAttention has nothing in their place.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,2,1] q, float[1,1,2,1] k, float[1,1,2,1] v, float[1,1,2,2] mask) => (float[1,1,2,1] y)
      <float zero = {0}> {
      keys = Transpose <perm = [0, 1, 3, 2]> (k)
      qk = MatMul (q, keys)
      scores = Add (qk, mask)
      weights = Softmax <axis = -1> (scores)
      is_nan = IsNaN (weights)
      guarded = Where (is_nan, zero, weights)
      y = MatMul (guarded, v)
    }
inputs:
  q: [0, 0]
  k: [0, 0]
  v: [2, 4]
  mask: [-inf, -inf, -inf, 0]
expect:
  y: [0, 4]
backends:
  - onnxscript: {for_ort: true}
bugs:
  - first_seen: 0.7.2
    symptom: {kind: value, got: {y: [.nan, 4]}}
