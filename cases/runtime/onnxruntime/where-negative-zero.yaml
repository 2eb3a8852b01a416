title: Where turns a -0.0 that it selects from its first operand into 0.0
source: https://github.com/microsoft/onnxruntime/issues/32191
notes: Reciprocal makes the sign visible as that of an infinity.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (bool[2] c, float[2] a, float[2] b) => (float[2] y) {
      w = Where (c, a, b)
      y = Reciprocal (w)
    }
inputs:
  c: [true, false]
  a: [-0.0, 1]
  b: [1, -0.0]
expect:
  y: [-inf, -inf]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [.inf, -.inf]}}
