title: A Scan's second output is written over its first
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3,1] x) => (float[3,1] y, float[3,1] z) {
      y, z = Scan <
        num_scan_inputs = 1,
        body = step (float[1] e) => (float[1] a, float[1] b) {
          a = Neg (e)
          b = Abs (e)
        }
      > (x)
    }
inputs:
  x: [-6, 1, 8]
expect:
  y: [6, -1, -8]
  z: [6, 1, 8]
backends: [iree]
bugs:
  - fixed: 3.9.0
    symptom: {kind: value, got: {y: [6, 1, 8]}}
