title: DequantizeLinear gives float32 although its scale is float16
source: https://github.com/apache/tvm/pull/19993
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[2] x) => (float16[2] y) <float16 scale = {14336}> {
      y = DequantizeLinear (x, scale)
    }
inputs:
  x: [-2, 3]
expect:
  y: [-1, 1.5]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: dtype, got: {y: {dtype: float32, shape: [2], data: [-1, 1.5]}}}
