title: QLinearConv applies per-channel weight scales along the last axis
source: https://github.com/sonos/tract/commit/79f24a1c9
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (uint8[1,1,1,2] x) => (uint8[1,2,1,2] y)
    <uint8[2,1,1,1] w = {1, 1}, uint8 z = {0}, uint8[2] wz = {0, 0}, float s = {1}, float[2] ws = {1, 2}>
    {
      y = QLinearConv(x, s, z, w, ws, wz, s, z)
    }
inputs:
  x: [3, 5]
expect:
  y: [3, 5, 6, 10]
backends: [tract]
bugs:
  - fixed: 0.20.18
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 2, 1, 2], data: [3, 10, 3, 10]}}}
