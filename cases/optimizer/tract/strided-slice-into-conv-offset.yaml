title: A strided Slice folded into the stride of a Conv loses its start offset
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,6] x) => (float[1,1,3] y)
    <float[1,1,3] w = {1, 2, 3}, int64[1] s = {1}, int64[1] e = {6}, int64[1] a = {2}, int64[1] t = {2}>
    {
      c = Conv <pads = [1, 1]> (x, w)
      y = Slice(c, s, e, a, t)
    }
inputs:
  x: [-6, 1, 8, -2, 5, -5]
expect:
  y: [20, 19, -5]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [-9, 11, -7]}}
