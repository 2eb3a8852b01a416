title: No shape is inferred for the parts of a Split before opset 11 that lists their sizes
source:
  - https://github.com/onnx/onnx/issues/3358
  - https://github.com/onnx/onnx/pull/2549
tags: [not-a-bug]
notes: >-
  A missing feature: inference is not promised to be complete, and what it gave was not wrong.
model:
  onnx: |
    <ir_version: 4, opset_import: ["" : 9]>
    g (float[3] x) => (float[3] y) {
      head, tail = Split <axis = 0, split = [1, 2]> (x)
      y = Concat <axis = 0> (tail, head)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [2, 3, 1]
backends:
  - onnx-infer: {has_shapes: [head, tail]}
bugs:
  - fixed: 1.9.0
    python: "3.8"
    symptom: {kind: error, message: no whole shape is inferred for (head|tail)}
