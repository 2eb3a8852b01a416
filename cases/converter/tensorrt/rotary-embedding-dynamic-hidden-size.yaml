title: A 3-D RotaryEmbedding divides a dynamic hidden size of -1 by its heads
tags: [dynamic-shape, transformer, unreported]
notes: >-
  This check is in the importer; that of rotary-embedding-dynamic-head-size is in the layer. No upstream report was
  found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 23]>
    g (float[1,2,n,4] v, float[1,2,1] s) => (float[1,2,?] y) <int64[3] t = {0, 0, -1}> {
      x = Reshape (v, t)
      y = RotaryEmbedding <rotary_embedding_dim = 2, num_heads = 2> (x, s, s)
    }
dims:
  n: [2, 4, 8]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'hiddenSize must be divisible by num_heads'
