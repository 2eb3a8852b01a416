title: Min(1, Max(0, S - 2)) on a symbolic size is simplified to Max(0, S - 2)
source: https://github.com/sonos/tract/commit/77dcc4414
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (float[1] y)
    <int64[1] c = {0}, int64[1] o = {1}, int64[1] t = {2}>
    {
      s = Shape(x)
      d = Sub(s, t)
      q = Max(d, c)
      r = Min(q, o)
      y = Cast <to = 1> (r)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: [1]
backends: [tract]
bugs:
  - introduced: 0.21.7
    fixed: 0.23.0
    symptom: {kind: value, got: {y: [3]}}
