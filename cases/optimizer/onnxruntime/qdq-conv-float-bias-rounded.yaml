title: The float bias of a Conv is quantized although its output stays in float
source: https://github.com/microsoft/onnxruntime/pull/24537
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,1,2] x) => (float[1,1,2] y) <float s = {1}, uint8 z = {0}, uint8[1,1,1] w = {2}, float[1] b = {0.25}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear (w, s, z)
      y = Conv (d, e, b)
    }
inputs:
  x: [1, 2]
expect:
  y: [2.25, 4.25]
backends: [onnxruntime]
bugs:
  - introduced: 1.21.0
    fixed: 1.22.0
    symptom: {kind: value, got: {y: [2, 4]}}
