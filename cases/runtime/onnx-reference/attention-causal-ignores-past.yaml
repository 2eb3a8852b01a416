title: The causal mask of Attention is not moved along by the length of the cache
source: https://github.com/onnx/onnx/pull/7297
notes: >-
  All scores are equal, so the new position averages the cached value and its own.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,1,1,1] q, float[1,1,1,1] k, float[1,1,1,1] v, float[1,1,1,1] old_k, float[1,1,1,1] old_v)
      => (float[1,1,1,1] y) {
      y, all_k, all_v = Attention <is_causal = 1> (q, k, v, "", old_k, old_v)
    }
inputs:
  q: [0]
  k: [0]
  v: [6]
  old_k: [0]
  old_v: [2]
expect:
  y: [4]
backends: [onnx-reference]
bugs:
  - introduced: 1.18.0
    fixed: 1.19.1
    symptom: {kind: value, got: {y: [2]}}
