title: Erf of NaN is 1
source: https://github.com/microsoft/onnxruntime/issues/28462
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2] x) => (float[2] y) {
      y = Erf (x)
    }
inputs:
  x: [nan, 0.5]
expect:
  y: [nan, 0.5204999]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.27.0
    symptom: {kind: value, got: {y: [1, 0.5204999]}}
