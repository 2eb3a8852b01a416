title: Reshaping sizes n, m to m, n panics, since the two products are not seen to be equal
source: https://github.com/sonos/tract/commit/a66fb4434
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n,m] x) => (float[?,?] y) <int64[2] order = {1, 0}> {
      size = Shape (x)
      turned = Gather (size, order)
      y = Reshape (x, turned)
    }
inputs:
  x: {shape: [2, 3], data: [1, 2, 3, 4, 5, 6]}
expect:
  y: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.4
    symptom: {kind: crash, stage: declutter, message: 'panicked at .*(reshape|change_axes)\.rs'}
