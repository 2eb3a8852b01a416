title: MultiHeadAttention reads another sequence's attention bias where the heads share it
source: https://github.com/microsoft/onnxruntime/pull/24017
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[2,1,2] q, float[2,2,2] k, float[2,2,2] v, float[2,1,1,2] bias) => (float[2,1,2] y) {
      y = com.microsoft.MultiHeadAttention <num_heads = 2> (q, k, v, "", "", bias)
    }
inputs:
  q: [0, 0, 0, 0]
  k: [0, 0, 0, 0, 0, 0, 0, 0]
  v: [1, 2, 3, 4, 5, 6, 7, 8]
  bias: [0, -100, -100, 0]
expect:
  y: [1, 2, 7, 8]
backends: [onnxruntime]
bugs:
  - introduced: 1.20.0
    fixed: 1.21.1
    symptom: {kind: value, got: {y: [1, 2, 6, 7]}}
