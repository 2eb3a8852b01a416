title: Erf raises on an empty tensor
source: https://github.com/onnx/onnx/pull/7170
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[0] x) => (float[0] y) {
      y = Erf (x)
    }
inputs:
  x: {shape: [0], data: []}
expect:
  y: {shape: [0], data: []}
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.19.0
    symptom: {kind: error, message: 'on size 0 inputs unless'}
