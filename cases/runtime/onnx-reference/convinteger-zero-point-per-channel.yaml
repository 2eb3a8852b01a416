title: ConvInteger cannot take one weight zero point for each output channel
source: https://github.com/onnx/onnx/pull/7165
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[1,1,1,2] x) => (int32[1,2,1,2] y) <uint8[2,1,1,1] w = {5, 5}, uint8 zero = {0}, uint8[2] w_zero = {1, 3}> {
      y = ConvInteger (x, w, zero, w_zero)
    }
inputs:
  x: [1, 2]
expect:
  y: [4, 8, 2, 4]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.20.0
    symptom: {kind: error, message: 'truth value of an array with more than one element'}
