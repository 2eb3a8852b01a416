title: An int8 dequantize feeding a uint8 quantize is fused into a lookup table that keeps the input's type
source: https://github.com/sonos/tract/issues/1304
tags: [quantization, variant]
notes: The bug is that of u8-dequant-declutter.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    requantize (int8[1,784] x) => (uint8[1,784] y)
    <float sx = {0.003921569}, int8 zx = {-128}, float sy = {0.003921569}, uint8 zy = {0}>
    {
      real = DequantizeLinear(x, sx, zx)
      y = QuantizeLinear(real, sy, zy)
    }
inputs:
  x: {fill: arange}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: error
      stage: declutter
      message: 'Trying to substitute a [\dN,]+,U8 by [\dN,]+,I8'
