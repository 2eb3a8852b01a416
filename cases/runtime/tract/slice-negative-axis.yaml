title: Shape inference treats a Slice on axis -1 as not slicing that axis
source: https://github.com/sonos/tract/commit/2adcc18ff
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,5] x) => (float[2,3] y)
    <int64[1] lo = {1}, int64[1] hi = {4}, int64[1] ax = {-1}>
    {
      y = Slice(x, lo, hi, ax)
    }
inputs:
  x: [-2.75, -1, 0.75, 2.5, -1.5, 0.25, 2, -2, -0.25, 1.5]
expect:
  y: [-1, 0.75, 2.5, 2, -2, -0.25]
backends: [tract]
bugs:
  - introduced: 0.20.19
    fixed: 0.21.0
    symptom:
      kind: error
      stage: analyse
      message: 'Impossible to unify Val\(5\) with Val\(3\)'
