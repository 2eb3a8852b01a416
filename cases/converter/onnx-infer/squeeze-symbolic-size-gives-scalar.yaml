title: An opset-11 Squeeze with no axes is inferred to be a scalar when a size is symbolic
source: https://github.com/onnx/onnx/pull/6314
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 6, opset_import: ["" : 11]>
    g (float[n,1] x) => (float[?] y) <int64[1] flat = {-1}> {
      squeezed = Squeeze (x)
      y = Reshape (squeezed, flat)
    }
inputs:
  x: {shape: [2, 1], data: [1, 2]}
expect:
  y: {shape: [2], data: [1, 2]}
backends: [onnx-infer]
bugs:
  - introduced: 1.16.0
    fixed: 1.18.0
    symptom: {kind: shape, stage: analyse, got: {squeezed: {shape: []}, y: {shape: [1]}}}
