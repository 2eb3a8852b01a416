title: Folding a bias into SkipLayerNormalization makes a broadcast skip its main input, and the batch is lost
notes: >-
  No report was found. The node may broadcast only its second input, and the bias fusion always puts the biased one
  first.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,1,2] x, float[1,1,2] skip) => (float[2,1,2] y)
      <float[2] gamma = {1, 2}, float[2] beta = {0, 0}, float[2,2] w = {1, 0, 0, 1}, float[2] bias = {0, 1}> {
      p = MatMul (skip, w)
      biased = Add (p, bias)
      sum = Add (x, biased)
      y = LayerNormalization (sum, gamma, beta)
    }
inputs:
  x: [1, 9, 9, 1]
  skip: [1, 1]
expect:
  y: [-1, 2, 1, -2]
backends:
  - ort-transformers: {opt_level: 0}
bugs:
  - introduced: 1.25.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 2], data: [-1, 2]}}}
