title: LogSoftmax takes the logarithm of a softmax that has underflowed to zero
source: https://github.com/onnx/onnx/pull/8423
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y) {
      y = LogSoftmax (x)
    }
inputs:
  x: [0, -200]
expect:
  y: [0, -200]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: [0, -inf]}}
