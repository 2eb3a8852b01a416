title: A comparison of a symbolic size with a constant compares the size with itself
source:
  - https://github.com/sonos/tract/commit/f123da592
  - https://github.com/sonos/tract/commit/2065c85dd
tags: [dynamic-shape]
notes: The first commit brings the bug and the second removes it; no report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (bool[1] y, bool[1] z)
    <int64[1] hi = {9}, int64[1] lo = {3}>
    {
      s = Shape(x)
      y = GreaterOrEqual(s, hi)
      z = GreaterOrEqual(s, lo)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: [false]
  z: [true]
backends: [tract]
bugs:
  - introduced: 0.21.7
    fixed: 0.23.0
    symptom: {kind: value, got: {y: {dtype: bool, shape: [1], data: [true]}}}
