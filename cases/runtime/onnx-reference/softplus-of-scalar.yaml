title: Softplus raises on a scalar
source: https://github.com/onnx/onnx/pull/7169
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float x) => (float y) {
      y = Softplus (x)
    }
inputs:
  x: 0
expect:
  y: 0.6931472
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.19.0
    symptom: {kind: error, message: 'return arrays must be of ArrayType'}
