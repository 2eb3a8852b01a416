title: The overshoot of a cubic Resize of uint8 wraps around instead of saturating
source: https://github.com/onnx/onnx/pull/7105
notes: >-
  The second element interpolates to -6. The specification does not say what becomes of it, and upstream fixed it to
  saturate.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (uint8[4] x) => (uint8[8] y) <float[1] scales = {2.0}> {
      y = Resize <mode = "cubic", coordinate_transformation_mode = "asymmetric"> (x, "", scales)
    }
inputs:
  x: [0, 0, 64, 64]
expect:
  y: [0, 0, 0, 32, 64, 70, 64, 64]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.19.0
    symptom: {kind: value, got: {y: [0, 250, 0, 32, 64, 70, 64, 64]}}
