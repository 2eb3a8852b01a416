title: The fusion of Add and LayerNormalization takes the default epsilon for 1e-12, where it is 1e-5
notes: >-
  No report was found. It shows where the variance is small. skip-layernorm-without-bias is about the inputs that the
  same fusion copies. The fault of skiplayernorm-ignores-axis is in the runtime's own fusion, in C++.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x, float[1,1,2] skip) => (float[1,1,2] y) <float[2] gamma = {1, 2}, float[2] beta = {0, 0}> {
      sum = Add (x, skip)
      y = LayerNormalization (sum, gamma, beta)
    }
inputs:
  x: [0, 0.001]
  skip: [0, 0.001]
expect:
  y: [-0.301511, 0.603023]
backends:
  - ort-transformers: {opt_level: 0}
bugs:
  - first_seen: 1.20.0
    symptom: {kind: value, got: {y: [-0.9999995, 1.999999]}}
