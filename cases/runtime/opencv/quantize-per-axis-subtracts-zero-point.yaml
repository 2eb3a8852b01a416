title: A per-axis QuantizeLinear subtracts its zero point
source: https://github.com/opencv/opencv/pull/25644
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[2,2] y) <float[2] scale = {0.5, 2}, int8[2] zero = {1, -4}> {
      q = QuantizeLinear (x, scale, zero)
      y = DequantizeLinear (q, scale, zero)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1, 2, 3, 4]
backends: [opencv]
bugs:
  - fixed: 4.11.0.86
    symptom: {kind: value, got: {y: [0, 18, 2, 20]}}
