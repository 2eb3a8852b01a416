title: The fused quantized Conv ignores a bias scale that is not the product of the input scales
source:
  - https://github.com/microsoft/onnxruntime/issues/24711
  - https://github.com/microsoft/onnxruntime/pull/28229
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,1,2] x) => (uint8[1,1,2] y)
      <float s = {1}, uint8 z = {0}, uint8[1,1,1] w = {2}, int32[1] b = {10}, float bs = {2}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear (w, s, z)
      c = DequantizeLinear (b, bs)
      t = Conv (d, e, c)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [1, 2]
expect:
  y: [22, 24]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 1, 2], data: [12, 14]}}}
