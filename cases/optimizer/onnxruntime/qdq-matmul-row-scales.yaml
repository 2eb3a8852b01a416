title: Weight scales per row are applied per column by the fused quantized MatMul
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2] x) => (float[1,2] y)
      <float s = {1}, uint8 z = {0}, uint8[2,2] w = {1,2,3,4}, float[2] ws = {1,2}, uint8[2] wz = {0,0}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear <axis = 0> (w, ws, wz)
      y = MatMul (d, e)
    }
inputs:
  x: [1, 2]
expect:
  y: [13, 18]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [7, 20]}}
