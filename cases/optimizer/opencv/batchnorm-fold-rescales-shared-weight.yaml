title: Folding BatchNormalization into a Conv rescales a weight that another Conv also uses
tags: [unreported]
notes: >-
  The fault of batchnorm-folded-into-auto-padded-conv is a missing check of the padding. Here the initializer is changed
  in place. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[1,1,1,2] x) => (float[1,1,1,2] y, float[1,1,1,2] z)
    <float[1] s = {2}, float[1] b = {1}, float[1] m = {0}, float[1] v = {1}, float[1,1,1,1] w = {3}>
    {
      t = BatchNormalization <epsilon = 0.0> (x, s, b, m, v)
      y = Conv (t, w)
      z = Conv (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [9, 15]
  z: [3, 6]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: value, got: {z: [6, 12]}}
