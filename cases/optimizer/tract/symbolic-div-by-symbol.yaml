title: Dividing a symbolic shape by a symbolic shape fails in constant folding
source: https://github.com/sonos/tract/commit/b81ccac58
tags: [dynamic-shape, not-a-bug]
notes: >-
  A missing feature: tract says that it cannot. Its Div of sizes had code only for a divisor that is a number, and the
  source adds symbols.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,3] x) => (float[2] y)
    {
      s = Shape(x)
      q = Div(s, s)
      y = Cast <to = 1> (q)
    }
inputs:
  x: {shape: [2, 3], data: [-6, 1, 8, -2, 5, -5]}
expect:
  y: [1, 1]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.4
    symptom:
      kind: error
      stage: optimize
      message: 'Div does not support TDim'
