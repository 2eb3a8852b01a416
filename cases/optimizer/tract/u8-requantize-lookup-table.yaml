title: A uint8 dequantize feeding a uint8 quantize becomes a lookup table with the right values
source: https://github.com/sonos/tract/issues/1304
notes: Guards the rewrite that u8-dequant-declutter trips over. A third of a step is never a tie, so rounding plays no part.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    requantize (uint8[1,256] x) => (uint8[1,256] y)
    <float sx = {0.25}, uint8 zx = {128}, float sy = {0.75}, uint8 zy = {100}>
    {
      real = DequantizeLinear(x, sx, zx)
      y = QuantizeLinear(real, sy, zy)
    }
inputs:
  x: {fill: arange}
backends:
  - tract: {has_ops: [LookupTable]}
