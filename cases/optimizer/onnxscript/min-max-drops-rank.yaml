title: Min and Max with 1x1 bounds become a Clip that no longer raises the rank
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[?,?] y) <float[1,1] lo = {0}, float[1,1] hi = {1}> {
      t = Max (x, lo)
      y = Min (t, hi)
    }
inputs:
  x: [-1, 5]
expect:
  y: {shape: [1, 2], data: [0, 1]}
backends: [onnxscript]
bugs:
  - introduced: 0.5.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'Clip.*differ in rank'
