title: (1 - 2S) / 2 on a symbolic size is simplified to -S, which rounds down instead of toward zero
source: https://github.com/sonos/tract/commit/99fdb3707
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (float[1] y)
    <int64[1] c = {-2}, int64[1] o = {1}, int64[1] t = {2}>
    {
      s = Shape(x)
      d = Mul(s, c)
      q = Add(d, o)
      r = Div(q, t)
      y = Cast <to = 1> (r)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: [-4]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.0
    symptom: {kind: value, got: {y: [-5]}}
