title: ReduceL1 with noop_with_empty_axes returns its input without taking absolute values
source: https://github.com/onnx/onnx/pull/7394
notes: >-
  The specification once said that the output equals the input. It now skips only the reduction, in the same opset.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[2] y) {
      y = ReduceL1 <noop_with_empty_axes = 1> (x)
    }
inputs:
  x: [-1, 2]
expect:
  y: [1, 2]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.20.0
    symptom: {kind: value, got: {y: [-1, 2]}}
