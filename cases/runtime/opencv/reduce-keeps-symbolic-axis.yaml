title: ReduceMax over a symbolic axis with `keepdims = 0` returns its input once that size is above 1
tags: [dynamic-shape, unreported]
notes: >-
  A fault of the classic engine, which is no longer the default from 5.0. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n,2] x) => (float[2] y) {
      y = ReduceMax <axes = [0], keepdims = 0> (x)
    }
calls:
  - inputs:
      x: {shape: [1, 2], data: [1, 2]}
    expect:
      y: [1, 2]
  - inputs:
      x: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
    expect:
      y: [5, 6]
backends: [opencv]
bugs:
  - fixed: 5.0.0.93
    symptom: {kind: shape, call: 2, got: {y: {dtype: float32, shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}}}
