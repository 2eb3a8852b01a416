title: On one thread, a call that should be refused returns the outputs of the call before
notes: >-
  Only `infer`, and so a call of the compiled model, does this. `start_async` raises, and so does `infer` on two threads.
  `refused-call-leaves-its-shapes` is about the call after the refused one, and is older. This one probably
  came with https://github.com/openvinotoolkit/openvino/pull/29777.
tags: [dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n] x) => (float[?,2] y) <int64[2] pairs = {-1, 2}> {
      r = Relu (x)
      y = Reshape (r, pairs)
    }
calls:
  - inputs: {x: {shape: [4], data: [1, -2, 3, 4]}}
    expect: {y: {shape: [2, 2], data: [1, 0, 3, 4]}}
  - inputs: {x: {shape: [3], data: [9, 9, 9]}}
    raises: (?i)reshape
backends:
  - openvino: {threads: 1}
bugs:
  - introduced: 2025.2.0
    symptom: {kind: no-error}
