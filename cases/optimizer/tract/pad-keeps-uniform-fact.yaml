title: A padded tensor of ones is still taken to be all ones, so multiplying by it is removed
source: https://github.com/sonos/tract/commit/8cd72dd60
tags: [dynamic-shape]
notes: >-
  The size is symbolic so that the mask is not folded to a constant.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n] x) => (float[?] y) <float one = {1.0}, int64[2] pads = {0, 1}> {
      size = Shape (x)
      ones = Expand (one, size)
      mask = Pad (ones, pads)
      wide = Pad (x, pads, one)
      y = Mul (wide, mask)
    }
inputs:
  x: {shape: [2], data: [5, 6]}
expect:
  y: {shape: [3], data: [5, 6, 0]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.6
    symptom: {kind: value, got: {y: {shape: [3], data: [5, 6, 1]}}}
