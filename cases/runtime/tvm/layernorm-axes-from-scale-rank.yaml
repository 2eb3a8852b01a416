title: LayerNormalization covers only as many axes as its scale has
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/skiplayernorm-ignores-axis. It should cover all from `axis` on, and broadcast the
  scale. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x) => (float[1,2,2] y) <float[2] scale = {1, 2}, float[2] bias = {0, 0}> {
      y = LayerNormalization <axis = 1, epsilon = 9.0> (x, scale, bias)
    }
inputs:
  x: [0, 0, 8, 8]
expect:
  y: [-0.8, -1.6, 0.8, 1.6]
backends: [tvm]
bugs:
  - symptom: {kind: value, got: {y: [-0.8, -0.8, 1.6, 1.6]}}
