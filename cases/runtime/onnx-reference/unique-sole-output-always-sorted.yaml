title: Unique with one output sorts it, though sorted is 0
source: https://github.com/onnx/onnx/pull/8424
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[3] x) => (float[2] y) {
      y = Unique <sorted = 0> (x)
    }
inputs:
  x: [5, 3, 5]
expect:
  y: [5, 3]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [3, 5]}}
