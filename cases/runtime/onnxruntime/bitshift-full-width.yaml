title: BitShift by the width of the type or more wraps the count instead of giving 0
source: https://github.com/microsoft/onnxruntime/issues/28262
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (uint32[2] a, uint32[2] b) => (uint32[2] y) {
      y = BitShift <direction = "RIGHT"> (a, b)
    }
inputs:
  a: [8, 8]
  b: [32, 33]
expect:
  y: [0, 0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: {dtype: uint32, shape: [2], data: [8, 4]}}}
