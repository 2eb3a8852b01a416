title: RotaryEmbedding compares its dimension with a dynamic head size of -1
tags: [dynamic-shape, transformer, unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 23]>
    g (float[1,2,3,n] x, float[1,3,1] s) => (float[1,2,3,n] y) {
      y = RotaryEmbedding <rotary_embedding_dim = 2> (x, s, s)
    }
dims:
  n: [2, 4, 8]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'less than or equal to headSize which is -1'
