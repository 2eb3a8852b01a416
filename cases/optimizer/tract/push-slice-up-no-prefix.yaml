title: Two slices of one tensor, neither starting at 0, break the slice-hoisting pass
source: https://github.com/sonos/tract/commit/803bdad5a
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[9] a, float[9] b) => (float[2] y, float[3] z)
    <int64[1] i1 = {1}, int64[1] i3 = {3}, int64[1] i6 = {6}, int64[1] i9 = {9}, int64[1] ax = {0}>
    {
      sum = Add(a, b)
      y = Slice(sum, i1, i3, ax)
      z = Slice(sum, i6, i9, ax)
    }
inputs:
  a: [-2.75, -1, 0.75, 2.5, -1.5, 0.25, 2, -2, -0.25]
  b: [1, 2, 3, 4, 5, 6, 7, 8, 9]
expect:
  y: [1, 3.75]
  z: [9, 6, 8.75]
backends: [tract]
bugs:
  - introduced: 0.21.11
    fixed: 0.23.0
    symptom:
      kind: error
      stage: declutter
      message: 'boundaries\[0\] == 0'
