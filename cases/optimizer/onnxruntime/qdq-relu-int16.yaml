title: Relu is removed before an int16 QuantizeLinear whose zero point lets negative values through
source: https://github.com/microsoft/onnxruntime/pull/20187
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13, "com.microsoft" : 1]>
    g (float[3] x) => (int16[3] y) <float s = {0.5}, int16 z = {0}> {
      c = Relu (x)
      y = com.microsoft.QuantizeLinear (c, s, z)
    }
inputs:
  x: [-2, 1, 3]
expect:
  y: [0, 2, 6]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    fixed: 1.18.0
    symptom: {kind: value, got: {y: {dtype: int16, shape: [3], data: [-4, 2, 6]}}}
