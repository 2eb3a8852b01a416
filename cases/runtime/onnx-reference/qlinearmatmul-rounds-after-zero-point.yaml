title: QLinearMatMul rounds after adding the zero point, so an odd one sends ties the wrong way
tags: [quantization, unreported]
notes: >-
  The quotients 0.5 and 1.5 are exact, and the specification rounds them to even before the zero point is added. No
  report was found. The fix is in reference/ops/op_qlinear_matmul.py.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[2,1] a) => (uint8[2,1] y) <float one = {1.0}, uint8 zero = {0}, uint8[1,1] b = {1}, float y_scale = {2.0}, uint8 y_zero = {1}> {
      y = QLinearMatMul (a, one, zero, b, one, zero, y_scale, y_zero)
    }
inputs:
  a: [1, 3]
expect:
  y: [1, 3]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [2, 2]}}
