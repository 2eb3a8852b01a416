title: BitShift by the width of the type or more wraps the count instead of giving 0
tags: [cross-run, unreported]
notes: >-
  Opset 28 is the first to define this result; opset 11 gives the same wrong one. No report was found.
model:
  onnx: |
    <ir_version: 14, opset_import: ["" : 28]>
    g (uint32[2] a, uint32[2] b) => (uint32[2] y) {
      y = BitShift <direction = "RIGHT"> (a, b)
    }
inputs:
  a: [8, 8]
  b: [32, 33]
expect:
  y: [0, 0]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: {dtype: uint32, shape: [2], data: [8, 4]}}}
