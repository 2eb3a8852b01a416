title: The fused quantized Concat applies the first scale of a per-axis operand to all of it
notes: >-
  No report was found. The fault is in the selector for Concat, and that of qlinearadd-per-axis in the one for Add and
  Mul. 1.32.0 gives each a check of its own, and none that all selectors share: it still fuses a per-axis Sigmoid or
  Where.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[2,2] x, uint8[2,2] w) => (uint8[4,2] y)
      <float s = {1}, uint8 z = {0}, float[2] t = {1,2}, uint8[2] u = {0,0}> {
      a = DequantizeLinear (x, t, u)
      b = DequantizeLinear (w, s, z)
      r = Concat <axis = 0> (a, b)
      y = QuantizeLinear (r, s, z)
    }
inputs:
  x: [1, 2, 3, 4]
  w: [1, 2, 3, 4]
expect:
  y: [1, 4, 3, 8, 1, 2, 3, 4]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom: {kind: value, got: {y: [1, 2, 3, 4, 1, 2, 3, 4]}}
