title: QuantizeLinear ignores `output_dtype` and gives uint8
source: https://github.com/apache/tvm/pull/19993
tags: [quantization]
notes: >-
  The fault of dequantize-float16-scale is in the converter of the other operator.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[2] x) => (int8[2] y) <float scale = {0.5}> {
      y = QuantizeLinear <output_dtype = 3> (x, scale)
    }
inputs:
  x: [-2, 3]
expect:
  y: [-4, 6]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: dtype, got: {y: {dtype: uint8, shape: [2], data: [0, 6]}}}
