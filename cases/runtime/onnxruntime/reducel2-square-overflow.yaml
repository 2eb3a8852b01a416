title: ReduceL2 overflows in the squares although the norm fits
source: https://github.com/microsoft/onnxruntime/pull/32575
tags: [not-a-bug]
notes: >-
  Unspecified: nothing says how wide the squares are, onnx.reference overflows too, and the source is not merged.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float y) {
      y = ReduceL2 <keepdims = 0> (x)
    }
inputs:
  x: [3e+30, 4e+30]
expect:
  y: 5e+30
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [.inf]}}
