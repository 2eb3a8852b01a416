title: QLinearConv applies per-channel weight scales to the input channels
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (uint8[1,2,1,1] x) => (uint8[1,2,1,1] y)
    <uint8[2,2,1,1] w = {1, 2, 3, 4}, uint8 z = {0}, uint8[2] wz = {0, 0}, float s = {1}, float[2] ws = {1, 2}>
    {
      y = QLinearConv(x, s, z, w, ws, wz, s, z)
    }
inputs:
  x: [3, 5]
expect:
  y: [13, 58]
backends: [openvino]
bugs:
  - symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 2, 1, 1], data: [23, 49]}}}
