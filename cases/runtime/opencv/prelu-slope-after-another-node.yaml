title: PRelu still applies a 1-D slope along the channels when another node computes its input
tags: [hunted, unreported, variant]
notes: >-
  Hunted from runtime/opencv/prelu-slope-on-channel-axis. That case's fix holds where PRelu reads an input of the
  model. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2,2] x) => (float[1,2,2] y) <float[2] slope = {0.5, 2}> {
      negated = Neg (x)
      y = PRelu (negated, slope)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [-0.5, -4, -1.5, -8]
backends: [opencv]
bugs:
  - symptom: {kind: value, got: {y: [-0.5, -1, -6, -8]}}
