title: The end of a Slice is not clamped to a symbolic size
notes: >-
  Hunted from runtime/tract/range-symbolic-limit-dtype. The fix of slice-int32-max-end covers only that one end, and
  slice-start-past-end has a static size. No report was found.
tags: [dynamic-shape, hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (float[?] y) <int64[1] s = {0}, int64[1] e = {4}> {
      y = Slice (x, s, e)
    }
inputs:
  x: {shape: [2], data: [1, 2]}
expect:
  y: {shape: [2], data: [1, 2]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: error
      stage: run
      message: 'Invalid range 0\.\.4 for slicing 2,F32'
