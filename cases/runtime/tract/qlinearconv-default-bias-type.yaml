title: A QLinearConv with no bias is given a uint8 one, which cannot be added to its int32 sums
source: https://github.com/sonos/tract/commit/0bb789e68
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[1,1,1,2] x) => (uint8[1,2,1,2] y) <float one = {1.0}, uint8 zero = {0}, uint8[2,1,1,1] w = {1, 2}> {
      y = QLinearConv (x, one, zero, w, one, zero, one, zero)
    }
inputs:
  x: [2, 3]
expect:
  y: [2, 3, 4, 6]
backends: [tract]
bugs:
  - introduced: 0.21.0
    fixed: 0.21.1
    symptom: {kind: error, stage: optimize, message: 'No super type for I32 and U8'}
