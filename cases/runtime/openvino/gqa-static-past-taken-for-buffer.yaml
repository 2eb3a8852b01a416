title: GroupQueryAttention takes a past of fixed length for a buffer with room for the new token
source: https://github.com/openvinotoolkit/openvino/pull/34980
notes: >-
  Intended: OpenVINO takes a past of static length for a buffer of the greatest length, and the source has it write the
  new keys into that buffer. Here the past holds one token, and the new one is the second. If the length of the past is
  symbolic, the answer is right.
tags: [not-a-bug, transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,1,8] q, float[1,1,8] k, float[1,1,8] v, float[1,1,1,8] past_k, float[1,1,1,8] past_v, int32[1] last,
       int32 total)
      => (float[1,1,8] y) {
      y, keys, values = com.microsoft.GroupQueryAttention <num_heads = 1, kv_num_heads = 1>
        (q, k, v, past_k, past_v, last, total)
    }
inputs:
  q: [0, 0, 0, 0, 0, 0, 0, 0]
  k: [0, 0, 0, 0, 0, 0, 0, 0]
  v: [4, 4, 4, 4, 4, 4, 4, 4]
  past_k: [0, 0, 0, 0, 0, 0, 0, 0]
  past_v: [2, 2, 2, 2, 2, 2, 2, 2]
  last: [1]
  total: 2
expect:
  y: [3, 3, 3, 3, 3, 3, 3, 3]
backends: [openvino]
bugs:
  - first_seen: 2026.5.1
    symptom:
      kind: error
      stage: run
      message: have indices value that points to non-existing output tensor element
