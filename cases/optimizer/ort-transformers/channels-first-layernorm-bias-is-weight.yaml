title: The fusion of a channels-first layer norm uses the weight as the bias too
notes: >-
  No report was found. This is the pattern of SAM 2's LayerNorm2d, for which the fusion was written.
  FusionLayerNormalizationNCHW fills the new bias from `weight`. layernorm-axes-ignored is in the fusion for the last
  axis. The faults of layernorm-fourth-power, layernorm-keepdims0 and layernorm-rank1-operand are in the runtime's own
  fusion, in C++.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,1,1] x) => (float[1,2,1,1] y)
      <float two = {2}, float eps = {1e-06}, float[2,1,1] gamma = {1, 2}, float[2,1,1] beta = {10, 20}> {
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
  x: [1, 3]
expect:
  y: [9, 22]
backends:
  - ort-transformers: {model_type: sam2}
bugs:
  - first_seen: 1.20.0
    symptom: {kind: value, got: {y: [4.7683716e-07, 3.999999]}}
