title: A Resize that leaves `mode` at its default does not load
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,2] x) => (float[1,1,1,4] y) <float[4] scales = {1, 1, 1, 2}> {
      y = Resize (x, "", scales)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 1, 2, 2]
backends: [opencv]
bugs:
  - symptom:
      kind: error
      stage: load
      message: 'Required argument "mode" not found'
