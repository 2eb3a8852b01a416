title: LRN normalizes only as many channels as the batch has samples
source:
  - https://github.com/onnx/onnx/issues/7805
  - https://github.com/onnx/onnx/pull/8331
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2,1,1] x) => (float[1,2,1,1] y) {
      y = LRN <size = 1, alpha = 1.0, beta = 1.0> (x)
    }
inputs:
  x: [1, 2]
expect:
  y: [0.5, 0.4]
backends: [onnx-reference]
bugs:
  - introduced: 1.14.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [0.5, 2]}}
