title: Pad does not pad an axis that is named by a negative number
source: https://github.com/onnx/onnx/pull/5007
notes: >-
  The fault of pad-10-to-11-default-value is in the version converter.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[1,3] y) <int64[2] pads = {1, 0}, int64[1] axes = {-1}> {
      y = Pad (x, pads, "", axes)
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 1, 2]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: shape, got: {y: {shape: [1, 2], data: [1, 2]}}}
