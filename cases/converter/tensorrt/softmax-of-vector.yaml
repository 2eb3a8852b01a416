title: Softmax of a 1-D tensor fails to parse
source: https://github.com/onnx/onnx-tensorrt/issues/898
notes: The message is a layer's own, and the parser's table of operators states no such limit for Softmax.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y) {
      y = Softmax (x)
    }
inputs:
  x: [3, 3]
expect:
  y: [0.5, 0.5]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: '(?s)operator: Softmax .*at least 2 dimensions are required'
