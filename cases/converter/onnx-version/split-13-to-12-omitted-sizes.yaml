title: Converting a Split whose sizes input is empty to opset 12 fails
notes: No report was found. The fix is in version_converter/adapters/split_13_12.h.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (float[1] y, float[1] z) {
      y, z = Split (x, "")
    }
inputs:
  x: [1, 2]
expect:
  y: [1]
  z: [2]
backends:
  - onnx-version: {opset: 12}
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom:
      kind: error
      stage: convert
      message: 'No initializer or constant input to node found'
