title: Attention splits a rank-3 input into heads by a reshape alone, which mixes heads and positions
source: https://github.com/onnx/onnx/pull/7142
notes: >-
  All scores are equal, so each head averages its values.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,2,2] q, float[1,2,2] k, float[1,2,2] v) => (float[1,2,2] y) {
      y = Attention <q_num_heads = 2, kv_num_heads = 2> (q, k, v)
    }
inputs:
  q: [0, 0, 0, 0]
  k: [0, 0, 0, 0]
  v: [1, 10, 3, 30]
expect:
  y: [2, 20, 2, 20]
backends: [onnx-reference]
bugs:
  - introduced: 1.18.0
    fixed: 1.19.0
    symptom: {kind: value, got: {y: [5.5, 16.5, 5.5, 16.5]}}
