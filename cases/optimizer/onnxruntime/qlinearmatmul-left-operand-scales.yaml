title: A MatMul whose left operand is quantized per axis is fused to a kernel that rejects it
notes: >-
  No report was found. The fault is in the selector for MatMul; qlinearadd-per-axis and qlinearconcat-first-scale-only
  go through two others. 1.32.0 gives each a check of its own, and this one still lets a per-axis right operand through.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[2,2] x, uint8[2,2] w) => (uint8[2,2] y)
      <float s = {1}, uint8 z = {0}, float[2] t = {1,2}, uint8[2] u = {0,0}> {
      a = DequantizeLinear (x, t, u)
      b = DequantizeLinear (w, s, z)
      r = MatMul (a, b)
      y = QuantizeLinear (r, s, z)
    }
inputs:
  x: [1, 2, 3, 4]
  w: [1, 2, 3, 4]
expect:
  y: [13, 18, 27, 38]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom: {kind: error, stage: run, message: 'input zero point must be a scalar'}
