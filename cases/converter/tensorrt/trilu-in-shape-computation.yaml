title: Pads that are computed with Trilu hit an internal assertion
tags: [unreported]
notes: >-
  The builder evaluates a Select on shapes only up to rank 1. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[1] x) => (float[?] y) <int64[2] t = {2, 2}, int64[1] z = {0}> {
      s = Shape (x)
      a = Expand (s, t)
      v = Trilu (a)
      p = ReduceSum <keepdims = 0> (v, z)
      y = Pad (x, p)
    }
inputs:
  x: [7]
expect:
  y: [0, 7, 0, 0]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'Assertion x\.rank\(\) <= 1 failed'
