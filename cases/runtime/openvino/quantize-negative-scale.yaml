title: Dequantizing and quantizing again with a negative scale turns every value into -128
tags: [cross-run, quantization, unreported]
notes: >-
  A 1-D input of three elements comes out right. No report was found.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[1,1,4] x) => (int8[1,1,4] y) <float s = {-0.5}, int8 z = {0}> {
      d = DequantizeLinear (x, s, z)
      y = QuantizeLinear (d, s, z)
    }
inputs:
  x: [1, 4, 2, 3]
expect:
  y: [1, 4, 2, 3]
backends: [openvino]
bugs:
  - introduced: 2023.2.0
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 1, 4], data: [-128, -128, -128, -128]}}}
