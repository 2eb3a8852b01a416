title: A normalization over the sequence is fused as a layer norm over the last axis
notes: >-
  No report was found. FusionLayerNormalization never reads the axes of its two ReduceMeans. Instance norms of time
  series, with a weight for each channel, have this form. The faults of layernorm-fourth-power, layernorm-keepdims0 and
  layernorm-rank1-operand are in the runtime's own fusion, in C++.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x) => (float[1,2,2] y)
      <float two = {2}, float eps = {1e-06}, float[2] gamma = {1, 2}, float[2] beta = {0, 0}> {
      mean = ReduceMean <axes = [1]> (x)
      centred = Sub (x, mean)
      squares = Pow (centred, two)
      variance = ReduceMean <axes = [1]> (squares)
      shifted = Add (variance, eps)
      root = Sqrt (shifted)
      unit = Div (centred, root)
      scaled = Mul (gamma, unit)
      y = Add (scaled, beta)
    }
inputs:
  x: [1, 8, 3, 4]
expect:
  y: [-1, 2, 1, -2]
backends:
  - ort-transformers: {opt_level: 0}
bugs:
  - first_seen: 1.20.0
    symptom: {kind: value, got: {y: [-0.99999994, 1.9999999, -0.999998, 1.999996]}}
