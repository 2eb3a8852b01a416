title: An opset-20 DFT with no axis input transforms axis 1 instead of axis -2
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 20]>
    g (float[1,2,2,1] x) => (float[1,2,2,2] y) {
      y = DFT (x)
    }
inputs:
  x: [1, 2, 4, 8]
expect:
  y: [3, 0, -1, 0, 12, 0, -4, 0]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [5, 0, 10, 0, -3, 0, -6, 0]}}
