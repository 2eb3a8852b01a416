title: uint8 Sub saturates at 0 instead of wrapping
source: https://github.com/openvinotoolkit/openvino/issues/33518
tags: [not-a-bug]
notes: >-
  Unspecified: ONNX does not say what an integer Sub gives on overflow. The golden wraps, as NumPy does.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (uint8[2] x, uint8[2] z) => (uint8[2] y)
    {
      y = Sub(x, z)
    }
inputs:
  x: [3, 5]
  z: [5, 1]
expect:
  y: [254, 4]
backends: [openvino]
bugs:
  - symptom: {kind: value, got: {y: {dtype: uint8, shape: [2], data: [0, 4]}}}
