title: BatchNormalization is folded into a following Conv whose `auto_pad` adds zeros
tags: [unreported]
notes: >-
  The rule looks only at `pads`, so the padding gets the shift too. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[1,1,1,3] x) => (float[1,1,1,3] y)
    <float[1] s = {2}, float[1] b = {1}, float[1] m = {0}, float[1] v = {1}, float[1,1,1,3] w = {1, 1, 1}>
    {
      t = BatchNormalization <epsilon = 0.0> (x, s, b, m, v)
      y = Conv <auto_pad = "SAME_UPPER"> (t, w)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [8, 15, 12]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [9, 15, 13]}}
