title: With a static cache, the causal mask of Attention starts at the first key and not at the new tokens
source: https://github.com/microsoft/onnxruntime/issues/28904
notes: >-
  The two queries are the second and third tokens. attention-causal-single-query is about the opposite rule, for one
  query and no cache.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 24]>
    g (float[1,1,2,1] q, float[1,1,4,1] k, float[1,1,4,1] v, int64[1] lengths) => (float[1,1,2,1] y) {
      y = Attention <is_causal = 1> (q, k, v, "", "", "", lengths)
    }
inputs:
  q: [0, 0]
  k: [0, 0, 0, 0]
  v: [2, 4, 6, 8]
  lengths: [3]
expect:
  y: [3, 4]
backends: [onnxruntime]
bugs:
  - introduced: 1.24.1
    fixed: 1.28.0
    symptom: {kind: value, got: {y: [2, 3]}}
