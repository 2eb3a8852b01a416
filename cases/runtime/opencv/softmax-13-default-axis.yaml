title: Softmax at opset 13 keeps the default axis of earlier opsets
source: https://github.com/opencv/opencv/pull/24613
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,2] x) => (float[1,1,2] y) {
      y = Softmax (x)
    }
inputs:
  x: [0, 0]
expect:
  y: [0.5, 0.5]
backends: [opencv]
bugs:
  - fixed: 4.9.0.80
    symptom: {kind: value, got: {y: [1, 1]}}
