title: QuantizeLinear of float16 truncates instead of rounding to the nearest even
source:
  - https://github.com/microsoft/onnxruntime/issues/18576
  - https://github.com/microsoft/onnxruntime/pull/32452
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float16[4] x) => (int8[4] y) <float16 s = {15360}, int8 z = {0}> {
      y = QuantizeLinear (x, s, z)
    }
inputs:
  x: [2.5, 1.5, -1.75, 0.75]
expect:
  y: [2, 2, -2, 1]
backends: [onnxruntime]
bugs:
  - introduced: 1.16.0
    fixed: 1.30.0
    symptom: {kind: value, got: {y: {dtype: int8, shape: [4], data: [2, 1, -1, 0]}}}
