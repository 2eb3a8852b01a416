title: An opset-10 Resize samples on the half-pixel grid, not the asymmetric one
source: https://github.com/sonos/tract/commit/93413ada7
notes: >-
  The fault is the importer's default for opset 10, and has another fix than resize-antialias-ignored and
  resize-aspect-ratio-policy-ignored.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 10]>
    g (float[1,1,1,3] x) => (float[1,1,1,6] y)
    <float[4] scales = {1.0, 1.0, 1.0, 2.0}>
    {
      y = Resize <mode = "linear"> (x, scales)
    }
inputs:
  x: [8, 16, 4]
expect:
  y: [8, 12, 16, 10, 4, 4]
backends: [tract]
bugs:
  - introduced: 0.20.21
    fixed: 0.23.5
    symptom:
      - {kind: value, got: {y: [6, 10, 14, 13, 7, 4]}}
      - {kind: value, got: {y: [8, 10, 14, 13, 7, 4]}}
