title: SkipSimplifiedLayerNormalization leaves out its bias
notes: >-
  No report was found. skip-rmsnorm-float16-missing-input is about the scale, and came with 1.20.0.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,1,2] x, float[1,1,2] skip) => (float[1,1,2] y) <float[2] gamma = {1, 1}, float[2] bias = {0, -4}> {
      y = com.microsoft.SkipSimplifiedLayerNormalization <epsilon = 1e-6> (x, skip, gamma, bias)
    }
inputs:
  x: [1, 1]
  skip: [1, 1]
expect:
  y: [1, -1]
backends: [onnxruntime]
bugs:
  - introduced: 1.16.2
    fixed: 1.20.1
    symptom: {kind: value, got: {y: [0.9999999, 0.9999999]}}
