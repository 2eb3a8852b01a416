title: Hardmax converted to opset 13 works along one axis, not on the flattened tail
notes: >-
  No report was found. onnx.reference is no oracle here: it applies the opset 13 rule to every opset. The fix is in
  version_converter/convert.h.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 12]>
    g (float[1,2,2] x) => (float[1,2,2] y) {
      y = Hardmax <axis = 1> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [0, 0, 0, 1]
backends:
  - onnx-version: {opset: 13}
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [0, 0, 1, 1]}}
