title: After a call is refused for its shape, a good input of the shape before it is refused too
notes: >-
  Met by ResNeSt, which after one refused image gives wrong logits for good ones, with no error. The shapes of the refused
  call stay in the compiled model until a call with a third shape replaces them. 2023.0.2 refuses the last call too, in
  other words.
tags: [architecture, dynamic-shape, unreported]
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
  - inputs: {x: {shape: [4], data: [5, 6, -7, 8]}}
    expect: {y: {shape: [2, 2], data: [5, 6, 0, 8]}}
backends: [openvino]
bugs:
  - first_seen: 2023.1.0
    symptom:
      kind: error
      stage: run
      call: 3
      message: 'the shape of input data \(3\) conflicts with the reshape pattern'
