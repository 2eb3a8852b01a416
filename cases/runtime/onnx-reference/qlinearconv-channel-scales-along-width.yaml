title: QLinearConv applies per-channel weight scales along the last axis
source: https://github.com/onnx/onnx/pull/6460
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[1,1,1,2] x) => (uint8[1,2,1,2] y) <float one = {1.0}, uint8 zero = {0}, uint8[2,1,1,1] w = {1, 1}, float[2] w_scale = {1.0, 10.0}> {
      y = QLinearConv (x, one, zero, w, w_scale, zero, one, zero)
    }
inputs:
  x: [2, 3]
expect:
  y: [2, 3, 20, 30]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.18.0
    symptom: {kind: value, got: {y: [2, 30, 2, 30]}}
