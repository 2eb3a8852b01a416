title: SkipLayerNormalization with a bias and no beta leaves a null node in the graph
notes: >-
  No report was found. Both inputs are optional.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,1,2] x, float[1,1,2] skip) => (float[1,1,2] y) <float[2] gamma = {1, 2}, float[2] bias = {0, -4}> {
      y = com.microsoft.SkipLayerNormalization <epsilon = 1e-6> (x, skip, gamma, "", bias)
    }
inputs:
  x: [1, 1]
  skip: [1, 1]
expect:
  y: [1, -2]
backends: [openvino]
bugs:
  - first_seen: 2026.5.1
    symptom:
      kind: error
      stage: build
      message: 'CPU plug\-in doesn''t support NullNode operation with dynamic rank\. Operation name: \S*'
