title: A residual Add and an RMS norm with a scale for each sample are fused to a node that takes only a vector
notes: >-
  No report was found. Adaptive norms, as in diffusion transformers, have such a scale. fusion_skiplayernorm.py checks
  the shapes of the Add's inputs alone. rmsnorm-over-channels is in the fusion before it.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,1,2] x, float[2,1,2] skip, float[2,1,2] gamma) => (float[2,1,2] y)
      <float two = {2}, float eps = {1e-06}> {
      sum = Add (x, skip)
      squares = Pow (sum, two)
      mean = ReduceMean <axes = [-1], keepdims = 1> (squares)
      shifted = Add (mean, eps)
      root = Sqrt (shifted)
      inverse = Reciprocal (root)
      unit = Mul (sum, inverse)
      y = Mul (gamma, unit)
    }
inputs:
  x: [1, -1, 1, 1]
  skip: [1, -1, 1, 1]
  gamma: [1, 2, 3, 4]
expect:
  y: [1, -2, 3, 4]
backends: [ort-transformers]
bugs:
  - introduced: 1.21.0
    symptom:
      kind: error
      stage: run
      message: \S* is expected to have [\d, ]* dimension, got [\d, ]*
