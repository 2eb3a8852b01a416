title: With a Flatten between the pair the model used to build; later releases hit the lookup-table type error
source: https://github.com/sonos/tract/issues/1304
tags: [quantization, variant]
notes: The bug is that of u8-dequant-declutter.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    requantize (uint8[1,16,16] x) => (int8[1,256] y)
    <float sx = {0.003921569}, uint8 zx = {0}, float sy = {0.003921569}, int8 zy = {-128}>
    {
      real = DequantizeLinear(x, sx, zx)
      mid = Flatten(real)
      y = QuantizeLinear(mid, sy, zy)
    }
inputs:
  x: {fill: arange}
backends: [tract]
bugs:
  - introduced: 0.21.6
    symptom:
      kind: error
      stage: declutter
      message: 'Trying to substitute a [\dN,]+,I8 by [\dN,]+,U8'
