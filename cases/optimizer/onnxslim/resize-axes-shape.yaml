title: Shape inference ignores the axes of a Resize and gives its result the rank of the scales
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,2,1] x) => (float[?,?,?,?] y) <float[2] s = {2, 1}> {
      r = Resize <axes = [1, 2]> (x, "", s)
      y = Transpose <perm = [0, 3, 1, 2]> (r)
    }
inputs:
  x: [1, 2]
expect:
  y: {shape: [1, 1, 2, 2], data: [1, 2, 1, 2]}
backends: [onnxslim]
bugs:
  - introduced: 0.1.75
    symptom:
      kind: invalid-model
      stage: check
      message: 'Resize.*differ in rank'
