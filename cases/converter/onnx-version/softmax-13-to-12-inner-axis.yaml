title: Softmax over an inner axis converted to opset 12 normalizes over all later axes too
source:
  - https://github.com/onnx/onnx/pull/6608
  - https://github.com/onnx/onnx/issues/6340
notes: >-
  The sources are the change that added the adapter and the request for it, which names the transposes needed. No report
  of the wrong result was found. The fault is the converter's; that of softmax-11-not-flattened is the evaluator's.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2,2] x) => (float[1,2,2] y) {
      y = Softmax <axis = 1> (x)
    }
inputs:
  x: [0, 0, 0, 0]
expect:
  y: [0.5, 0.5, 0.5, 0.5]
backends:
  - onnx-version: {opset: 12}
bugs:
  - introduced: 1.18.0
    symptom: {kind: value, got: {y: [0.25, 0.25, 0.25, 0.25]}}
