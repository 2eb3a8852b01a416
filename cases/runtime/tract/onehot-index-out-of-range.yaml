title: OneHot panics on an index outside the depth instead of giving a row of off values
notes: >-
  Hunted from runtime/openvino/onehot-negative-index. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int64[2] x) => (float[2,3] y) <int64 depth = {3}, float[2] values = {0, 1}> {
      y = OneHot (x, depth, values)
    }
inputs:
  x: [1, -5]
expect:
  y: [0, 1, 0, 0, 0, 0]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: crash
      stage: run
      message: 'ndarray: index out of bounds'
