title: ReduceSumSquare over no axes does not square
tags: [hunted, unreported]
notes: >-
  Hunted from runtime/onnxruntime/reducesumsquare-noop. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[2] y) <int64[0] axes = {}> {
      y = ReduceSumSquare <noop_with_empty_axes = 1> (x, axes)
    }
inputs:
  x: [-2, 3]
expect:
  y: [4, 9]
backends: [tvm]
bugs:
  - symptom: {kind: value, got: {y: [-2, 3]}}
