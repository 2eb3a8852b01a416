title: A uint8 dequantize feeding an int8 quantize is fused into a lookup table that keeps the input's type
source: https://github.com/sonos/tract/issues/1304
tags: [quantization]
notes: The input holds all 256 values, since a table can be right below 128 and wrong above.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    requantize (uint8[1,784] x) => (int8[1,784] y)
    <float sx = {0.003921569}, uint8 zx = {0}, float sy = {0.003921569}, int8 zy = {-128}>
    {
      real = DequantizeLinear(x, sx, zx)
      y = QuantizeLinear(real, sy, zy)
    }
inputs:
  x: {fill: arange}
backends: [tract, onnxruntime]
bugs:
  - target: tract
    first_seen: 0.19.0
    symptom:
      kind: error
      stage: declutter
      message: 'Trying to substitute a [\dN,]+,I8 by [\dN,]+,U8'
