title: An RMS norm over the channels is fused to a node that normalizes over every later axis too
notes: >-
  No report was found. The axis of the ReduceMean becomes the fused node's, where it means the first of several.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x) => (float[1,2,2] y) <float two = {2}, float eps = {1e-06}, float[2,1] gamma = {1, 2}> {
      squares = Pow (x, two)
      mean = ReduceMean <axes = [1], keepdims = 1> (squares)
      shifted = Add (mean, eps)
      root = Sqrt (shifted)
      inverse = Reciprocal (root)
      unit = Mul (x, inverse)
      y = Mul (gamma, unit)
    }
inputs:
  x: [3, 1, 3, 1]
expect:
  y: [1, 1, 2, 2]
backends: [ort-transformers]
bugs:
  - introduced: 1.21.0
    symptom: {kind: value, got: {y: [1.3416407, 0.44721356, 2.6832814, 0.8944271]}}
