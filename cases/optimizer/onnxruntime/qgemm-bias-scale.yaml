title: The fused quantized Gemm ignores a bias scale that is not the product of the input scales
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2] x) => (float[1,2] y)
      <float s = {1}, uint8 z = {0}, uint8[2,2] w = {1,2,3,4}, int32[2] b = {10,20}, float bs = {2}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear (w, s, z)
      c = DequantizeLinear (b, bs)
      y = Gemm (d, e, c)
    }
inputs:
  x: [1, 2]
expect:
  y: [27, 50]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [17, 30]}}
