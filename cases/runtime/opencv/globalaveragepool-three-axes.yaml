title: GlobalAveragePool over three spatial axes fails an assertion
tags: [unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,2,1,2] x) => (float[1,1,1,1,1] y) {
      y = GlobalAveragePool (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [2.5]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: error, stage: run, message: 'addedDims <= pads_begin\.size'}
