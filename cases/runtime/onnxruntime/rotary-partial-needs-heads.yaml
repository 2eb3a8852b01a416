title: RotaryEmbedding with rotary_embedding_dim demands num_heads for a 4-D input, whose shape gives it
source: https://github.com/microsoft/onnxruntime/pull/26044
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,1,2,4] x, float[1,2,1] c, float[1,2,1] s) => (float[1,1,2,4] y) {
      y = RotaryEmbedding <rotary_embedding_dim = 2, interleaved = 1> (x, c, s)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
  c: [1, 0]
  s: [0, 1]
expect:
  y: [1, 2, 3, 4, -6, 5, 7, 8]
backends: [onnxruntime]
bugs:
  - introduced: 1.23.0
    fixed: 1.24.1
    symptom:
      kind: error
      stage: build
      message: 'num_heads must be provided if rotary_embedding_dim'
