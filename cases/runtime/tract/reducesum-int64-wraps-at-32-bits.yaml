title: ReduceSum of int64 keeps only the low 32 bits
tags: [cross-run, unreported]
notes: >-
  No report was found. The fault of reducesum-empty-axis is a division by the axis's size, and came in a later release.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[2] x) => (int64 y) {
      y = ReduceSum <keepdims = 0> (x)
    }
inputs:
  x: [4294967297, 2]
expect:
  y: 4294967299
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [3]}}
