title: The uint8 to int8 lookup table keeps the input type at the size of an image too
source: https://github.com/sonos/tract/issues/1304
notes: The second shape in the report. The bug is that of u8-dequant-declutter.
tags: [quantization, variant]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    requantize (uint8[1,3,320,320] x) => (int8[1,3,320,320] y)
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
