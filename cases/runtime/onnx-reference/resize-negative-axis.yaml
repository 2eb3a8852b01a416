title: Resize fails on a negative number in axes
source: https://github.com/onnx/onnx/pull/8415
notes: >-
  The source is a speed-up that also normalizes the axes. The fault of resize-10-to-11 is in the version converter. The
  fault of resize-pytorch-half-pixel-to-one is in a coordinate; here the axes are not normalized.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[1,4] y) <float[1] scales = {2.0}> {
      y = Resize <axes = [-1]> (x, "", scales)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 1, 2, 2]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: error, message: 'axes don''t match array'}
