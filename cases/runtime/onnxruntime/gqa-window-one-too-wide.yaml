title: The sliding window of GroupQueryAttention lets a query see one key too many
source: https://github.com/microsoft/onnxruntime/pull/25927
notes: >-
  The window left out the query's own token, where the models that it serves count it. With a window of 1, each token
  must get its own value.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,2,8] q, float[1,2,8] k, float[1,2,8] v, int32[1] last, int32 total) => (float[1,2,8] y) {
      y, keys, values = com.microsoft.GroupQueryAttention <num_heads = 1, kv_num_heads = 1, local_window_size = 1>
        (q, k, v, "", "", last, total)
    }
inputs:
  q: {fill: 0}
  k: {fill: 0}
  v: [2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4]
  last: [1]
  total: 2
expect:
  y: [2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4]
backends: [onnxruntime]
bugs:
  - introduced: 1.18.0
    fixed: 1.24.1
    symptom: {kind: value, got: {y: [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3]}}
