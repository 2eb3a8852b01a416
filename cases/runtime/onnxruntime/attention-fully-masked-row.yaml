title: Attention gives a query that may see no key the mean of the values, or NaN, instead of zero
source: https://github.com/microsoft/onnxruntime/pull/28958
notes: >-
  Left padding makes such rows. The same change mends attention-causal-static-cache, whose fault is where the causal
  mask starts. So is that of attention-causal-single-query.
tags: [transformer]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[1,1,2,1] q, float[1,1,2,1] k, float[1,1,2,1] v, bool[2,2] mask) => (float[1,1,2,1] y) {
      y = Attention (q, k, v, mask)
    }
inputs:
  q: [0, 0]
  k: [0, 0]
  v: [2, 4]
  mask: [false, false, false, true]
expect:
  y: [0, 4]
backends: [onnxruntime]
bugs:
  - introduced: 1.23.0
    fixed: 1.28.0
    symptom:
      - {kind: value, got: {y: [3, 4]}}
      - {kind: value, got: {y: [nan, 4]}}
