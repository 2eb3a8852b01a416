title: A cubic Resize to length 1 with pytorch_half_pixel samples at -0.5, not at 0
source: https://github.com/onnx/onnx/issues/4275
notes: >-
  The fault of resize-10-to-11 is in the version converter.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[4] x) => (float[1] y) <int64[1] size = {1}> {
      y = Resize <mode = "cubic", coordinate_transformation_mode = "pytorch_half_pixel"> (x, "", "", size)
    }
inputs:
  x: [0, 32, 64, 96]
expect:
  y: [0]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [-3]}}
