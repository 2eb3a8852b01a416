title: The fused quantized Gemm multiplies the bias by alpha too
source:
  - https://github.com/microsoft/onnxruntime/issues/28130
  - https://github.com/microsoft/onnxruntime/pull/28131
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2] x) => (float[1,2] y)
      <float s = {1}, uint8 z = {0}, uint8[2,2] w = {1,2,3,4}, int32[2] b = {10,20}, float bs = {1}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear (w, s, z)
      c = DequantizeLinear (b, bs)
      y = Gemm <alpha = 2.0> (d, e, c)
    }
inputs:
  x: [1, 2]
expect:
  y: [24, 40]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.28.0
    symptom: {kind: value, got: {y: [34, 60]}}
