title: A quantized Add applies the first of an operand's per-axis scales to all of it
tags: [hunted, quantization, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/qlinearadd-per-axis. The DequantizeLinear alone is right. No report was found.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[1,2] x) => (int8[1,2] y)
      <float one = {1}, int8 zero = {0}, int8[1,2] w = {1, 2}, float[2] scales = {1, 2}, int8[2] zeros = {0, 0}>
    {
      a = DequantizeLinear (x, one, zero)
      b = DequantizeLinear (w, scales, zeros)
      sum = Add (a, b)
      y = QuantizeLinear (sum, one, zero)
    }
inputs:
  x: [10, 10]
expect:
  y: [11, 14]
backends: [opencv]
bugs:
  - symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 2], data: [11, 12]}}}
