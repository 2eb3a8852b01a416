title: A Split whose sizes input is an empty name gets no num_outputs in opset 18
tags: [cross-run, unreported, variant]
notes: >-
  The bug of split-13-to-18, whose fix covers only a Split with one input. From 1.24.0 the converter checks its own
  result and raises. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[1] y, float[1] z) {
      y, z = Split (x, "")
    }
inputs:
  x: [1, 2]
expect:
  y: [1]
  z: [2]
backends:
  - onnx-version: {opset: 18}
bugs:
  - first_seen: 1.13.0
    symptom:
      - {kind: invalid-model, stage: check, message: 'Neither ''split'' input nor ''num_outputs'''}
      - {kind: error, stage: convert, message: 'Neither ''split'' input nor ''num_outputs'''}
