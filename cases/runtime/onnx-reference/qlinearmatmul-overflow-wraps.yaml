title: QLinearMatMul wraps around where it should saturate
source:
  - https://github.com/onnx/onnx/pull/7868
  - https://github.com/onnx/onnx/issues/6169
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[2,1] a) => (uint8[2,1] y) <float one = {1.0}, uint8 zero = {0}, uint8[1,1] b = {3}, float y_scale = {1.0}, uint8 y_zero = {0}> {
      y = QLinearMatMul (a, one, zero, b, one, zero, y_scale, y_zero)
    }
inputs:
  a: [10, 100]
expect:
  y: [30, 255]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.22.0
    symptom: {kind: value, got: {y: [30, 44]}}
