title: Split fails to parse when its omitted sizes input is written as an empty name
tags: [cross-run, unreported]
notes: >-
  Split (x) builds. No report was found.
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
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'operator: Split \(parseNode\): INVALID_NODE'
