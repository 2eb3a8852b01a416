title: RMSNormalization gives the type of its input where the specification says that of its scale
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 23]>
    g (float16[2,2] x, float[2] s) => (float[2,2] y) {
      y = RMSNormalization (x, s)
    }
inputs:
  x: [2, 2, -2, 2]
  s: [1, 3]
expect:
  y: [1, 3, -1, 3]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: dtype, got: {y: {dtype: float16, shape: [2, 2]}}}
