title: The RMS norm fusion raises a TypeError on a square that is written as x * x
notes: >-
  No report was found. fusion_simplified_layernorm.py lists this form, and indexes the node where it means its inputs.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x) => (float[1,1,2] y) <float eps = {1e-06}, float[2] gamma = {1, 2}> {
      squares = Mul (x, x)
      mean = ReduceMean <axes = [-1], keepdims = 1> (squares)
      shifted = Add (mean, eps)
      root = Sqrt (shifted)
      inverse = Reciprocal (root)
      unit = Mul (x, inverse)
      y = Mul (gamma, unit)
    }
inputs:
  x: [2, -2]
expect:
  y: [1, -2]
backends: [ort-transformers]
bugs:
  - introduced: 1.21.0
    symptom:
      kind: error
      stage: optimize
      message: '''NodeProto'' object is not subscriptable'
