title: Attention rejects a mask that is shorter than the keys, which opset 24 pads with negative infinity
source: https://github.com/microsoft/onnxruntime/pull/27542
notes: >-
  A missing feature: the source adds a TODO for it. Opset 24 allows this so that a mask need not cover the unused end of
  a static cache.
tags: [not-a-bug, transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 24]>
    g (float[1,1,1,1] q, float[1,1,3,1] k, float[1,1,3,1] v, float[1,2] mask, int64[1] lengths)
      => (float[1,1,1,1] y) {
      y = Attention (q, k, v, mask, "", "", lengths)
    }
inputs:
  q: [0]
  k: [0, 0, 0]
  v: [2, 4, 6]
  mask: [0, 0]
  lengths: [2]
expect:
  y: [3]
backends: [onnxruntime]
bugs:
  - introduced: 1.24.1
    symptom:
      kind: error
      stage: run
      message: inconsistent total_sequence_length
