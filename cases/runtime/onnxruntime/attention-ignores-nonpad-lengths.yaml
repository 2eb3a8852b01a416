title: Attention takes nonpad_kv_seqlen and attends to the unused end of the cache all the same
source: https://github.com/microsoft/onnxruntime/pull/27384
notes: >-
  The input was accepted from the first release with opset 24.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 24]>
    g (float[1,1,1,1] q, float[1,1,3,1] k, float[1,1,3,1] v, int64[1] lengths) => (float[1,1,1,1] y) {
      y = Attention (q, k, v, "", "", "", lengths)
    }
inputs:
  q: [0]
  k: [0, 0, 0]
  v: [2, 4, 6]
  lengths: [2]
expect:
  y: [3]
backends: [onnxruntime]
bugs:
  - introduced: 1.24.1
    fixed: 1.25.0
    symptom: {kind: value, got: {y: [4]}}
