title: A pattern with keepdims=0 broadcasts along the other axis but is fused as a layer norm anyway
tags: [hunted, transformer, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/layernorm-keepdims0. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,2] x) => (float[2,2] y)
      <float two = {2}, float epsilon = {9}, float[2] scale = {1, 1}, float[2] bias = {0, 0}>
    {
      mean = ReduceMean <axes = [-1], keepdims = 0> (x)
      centred = Sub (x, mean)
      squared = Pow (centred, two)
      variance = ReduceMean <axes = [-1]> (squared)
      padded = Add (variance, epsilon)
      deviation = Sqrt (padded)
      normal = Div (centred, deviation)
      scaled = Mul (normal, scale)
      y = Add (scaled, bias)
    }
inputs:
  x: [0, 8, 4, 12]
expect:
  y: [-0.9701425, 0, 0, 0.9701425]
backends: [opencv]
bugs:
  - symptom: {kind: value, got: {y: [-0.8, 0.8, -0.8, 0.8]}}
