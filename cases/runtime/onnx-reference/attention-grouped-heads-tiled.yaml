title: Grouped-query Attention tiles its key and value heads where it should repeat each
source: https://github.com/onnx/onnx/pull/7274
notes: >-
  Here the heads are paired wrongly; in attention-causal-ignores-past it is the mask. The operator's function body tiled
  them too, and the fix corrected both.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,4,1,1] q, float[1,2,1,1] k, float[1,2,1,1] v) => (float[1,4,1,1] y) {
      y = Attention (q, k, v)
    }
inputs:
  q: [0, 0, 0, 0]
  k: [0, 0]
  v: [1, 2]
expect:
  y: [1, 1, 2, 2]
backends: [onnx-reference]
bugs:
  - introduced: 1.18.0
    fixed: 1.19.1
    symptom: {kind: value, got: {y: [1, 2, 1, 2]}}
