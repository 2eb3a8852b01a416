title: Split counts an omitted sizes input, written as an empty name, as present
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[1] y, float[1] z) {
      y, z = Split (x, "")
    }
inputs:
  x: [1, 2]
expect:
  y: [1]
  z: [2]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: error
      stage: analyse
      message: '(?s)Split13.*Rules expect 2, node has 1'
