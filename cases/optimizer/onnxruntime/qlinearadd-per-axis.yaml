title: An Add with a per-axis quantized operand is fused to an op that takes only scalar scales
notes: >-
  No report was found. The selector for Add and Mul does not ask for per-tensor scales. Those of
  qlinearconcat-first-scale-only and qlinearmatmul-left-operand-scales are other functions, which each lack that check.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[1,2] x) => (uint8[1,2] y)
      <float s = {1}, uint8 z = {0}, uint8[1,2] w = {1,2}, float[2] ws = {1,2}, uint8[2] wz = {0,0}> {
      d = DequantizeLinear (x, s, z)
      e = DequantizeLinear (w, ws, wz)
      t = Add (d, e)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [10, 20]
expect:
  y: [11, 24]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom:
      kind: error
      stage: build
      message: 'QLinearAdd.*Scale and Zero-point must be a scalar'
