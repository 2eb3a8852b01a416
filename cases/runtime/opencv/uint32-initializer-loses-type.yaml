title: A uint32 initializer that is stored in `uint64_data` is read as uint8
tags: [unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (uint32[2] x) => (uint32[2] y) <uint32[2] c = {3, 4}> {
      y = Add (x, c)
    }
inputs:
  x: [1, 2]
expect:
  y: [4, 6]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: error, stage: run, message: '(?s)equal types.*CV_32UC1.*CV_8UC1'}
