title: Every row is quantized with the first scale and zero point
source: https://github.com/sonos/tract/pull/2849
tags: [quantization]
notes: >-
  The same change mends dequantize-per-axis-ignored. Each of the two operators has its own code that reads only the
  first element. The fault of quantize-ties-away-from-zero is in the rounding.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x) => (uint8[2,2] y) <float[2] scale = {1.0, 2.0}, uint8[2] zero = {0, 10}> {
      y = QuantizeLinear <axis = 0> (x, scale, zero)
    }
inputs:
  x: [2, 4, 6, 8]
expect:
  y: [2, 4, 13, 14]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.8
    symptom: {kind: value, got: {y: [2, 4, 6, 8]}}
