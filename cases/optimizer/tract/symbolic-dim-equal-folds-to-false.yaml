title: Equal of a symbolic size and a constant is false even when they agree at run time
notes: On 0.21.7 to 0.22 the wrong result is that of symbolic-dim-compared-with-itself.
tags: [dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (bool[1] y, bool[1] z)
    <int64[1] five = {5}, int64[1] four = {4}>
    {
      s = Shape(x)
      y = Equal(s, five)
      z = Equal(s, four)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: [true]
  z: [false]
backends: [tract]
bugs:
  - first_seen: 0.23.3
    symptom: {kind: value, got: {y: {dtype: bool, shape: [1], data: [false]}}}
  - introduced: 0.21.7
    fixed: 0.23.0
    source: https://github.com/sonos/tract/commit/2065c85dd
    symptom: {kind: value, got: {z: [true]}}
