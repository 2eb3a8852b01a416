title: A Relu that computes Clip's upper bound is removed as if it fed Clip's data
notes: No report was found. The rule does not check which input the Relu feeds. In relu-clip-double it lacks a type.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[3] x, float h) => (float[3] y) <float lo = {-4}> {
      r = Relu (h)
      y = Clip (x, lo, r)
    }
inputs:
  x: [-2, 1, 5]
  h: -3
expect:
  y: [-2, 0, 0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [-3, -3, -3]}}
