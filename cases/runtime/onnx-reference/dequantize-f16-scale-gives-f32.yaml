title: DequantizeLinear with a float16 scale gives float32
source: https://github.com/onnx/onnx/pull/5408
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[2] x, float16 scale) => (float16[2] y) {
      y = DequantizeLinear (x, scale)
    }
inputs:
  x: [-2, 6]
  scale: 0.5
expect:
  y: [-1, 3]
backends: [onnx-reference]
bugs:
  - introduced: 1.14.0
    fixed: 1.15.0
    symptom: {kind: dtype, got: {y: {dtype: float32, data: [-1, 3]}}}
