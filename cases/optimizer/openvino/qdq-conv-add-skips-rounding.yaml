title: The result of a quantized Conv is not rounded when an Add and another QuantizeLinear follow it
notes: >-
  Intended: the CPU plugin leaves out this rounding on purpose when it fuses a residual sum into a convolution, and a comment
  in its source says so. MobileViT meets it after onnxruntime's `quantize_static`, where a fifth of the first residual
  sum is one step off.
tags: [architecture, not-a-bug, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,1,2] x, float[1,2,1,2] skip) => (int8[1,2,1,2] y)
    <int8[2,1,1,1] k = {1, 2}, float one = {1}, float coarse = {10}, int8 zero = {0}> {
      q = QuantizeLinear (x, one, zero)
      d = DequantizeLinear (q, one, zero)
      w = DequantizeLinear (k, one, zero)
      c = Conv <kernel_shape = [1, 1]> (d, w)
      tens = QuantizeLinear (c, coarse, zero)
      rounded = DequantizeLinear (tens, coarse, zero)
      sum = Add (skip, rounded)
      y = QuantizeLinear (sum, one, zero)
    }
inputs:
  x: [3, 12]
  skip: [1, 1, 1, 1]
expect:
  y: [1, 11, 11, 21]
backends: [openvino]
bugs:
  - introduced: 2023.1.0
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 2, 1, 2], data: [4, 13, 7, 25]}}}
