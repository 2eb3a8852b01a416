title: A quantized Conv ignores the scale of its bias
tags: [hunted, quantization, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/qlinearconv-bias-scale. The bias is read as if its scale were the product of the
  input's and the weight's. No report was found.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[1,1,1] x) => (int8[1,1,1] y)
      <float one = {1}, float two = {2}, int8 zero = {0}, int8[1,1,1] w = {2}, int32[1] b = {10}>
    {
      data = DequantizeLinear (x, one, zero)
      weight = DequantizeLinear (w, one, zero)
      bias = DequantizeLinear (b, two)
      conv = Conv (data, weight, bias)
      y = QuantizeLinear (conv, one, zero)
    }
inputs:
  x: [1]
expect:
  y: [22]
backends: [opencv]
bugs:
  - symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 1, 1], data: [12]}}}
