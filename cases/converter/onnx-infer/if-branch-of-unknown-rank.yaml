title: An If is inferred to be a scalar when one branch is a scalar and the other has an unknown rank
source: https://github.com/onnx/onnx/pull/4980
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (bool c, float x, int64[k] shape) => (float[?] y) <int64[1] flat = {-1}> {
      picked = If (c) <
        then_branch = yes () => (float a) { a = Identity (x) },
        else_branch = no () => (float[] b) { b = Expand (x, shape) }
      >
      y = Reshape (picked, flat)
    }
inputs:
  c: false
  x: 3
  shape: {shape: [1], data: [2]}
expect:
  y: {shape: [2], data: [3, 3]}
backends: [onnx-infer]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: shape, stage: analyse, got: {picked: {shape: []}, y: {shape: [1]}}}
