title: Attention applies softcap after the mask, so a masked position gets some weight
source: https://github.com/onnx/onnx/pull/7867
notes: >-
  The specification had the same order, and the fix corrected both, in the same opset.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,1,1,1] q, float[1,1,2,1] k, float[1,1,2,1] v, float[1,2] mask) => (float[1,1,1,1] y) {
      y = Attention <softcap = 1.0> (q, k, v, mask)
    }
inputs:
  q: [0]
  k: [0, 0]
  v: [1, 100]
  mask: [0, -inf]
expect:
  y: [1]
backends: [onnx-reference]
bugs:
  - introduced: 1.18.0
    fixed: 1.22.0
    symptom: {kind: value, got: {y: [27.6252]}}
