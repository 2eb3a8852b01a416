title: Reshaping sizes a, b, c to a * (b * c) panics, since that product is not seen to equal (a * b) * c
source: https://github.com/sonos/tract/commit/d6f5f9b8d
tags: [dynamic-shape]
notes: >-
  Reshaping to (a * b) * c works in the same releases.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[a,b,c] x) => (float[?] y) {
      na = Shape <end = 1> (x)
      nb = Shape <start = 1, end = 2> (x)
      nc = Shape <start = 2> (x)
      bc = Mul (nb, nc)
      size = Mul (na, bc)
      y = Reshape (x, size)
    }
inputs:
  x: {shape: [1, 2, 2], data: [1, 2, 3, 4]}
expect:
  y: {shape: [4], data: [1, 2, 3, 4]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.0
    symptom: {kind: crash, stage: declutter, message: 'panicked at .*(reshape|change_axes)\.rs'}
