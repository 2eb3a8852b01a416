title: Softmax raises on an empty axis
source: https://github.com/onnx/onnx/pull/7206
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,0] x) => (float[2,0] y) {
      y = Softmax (x)
    }
inputs:
  x: {shape: [2, 0], data: []}
expect:
  y: {shape: [2, 0], data: []}
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.20.0
    symptom: {kind: error, message: 'zero-size array to reduction operation maximum'}
