title: A bias and a Gelu with the tanh approximation are fused to BiasGelu, which is exact
notes: >-
  No report was found. fusion_biasgelu.py does not read `approximate`. The two forms differ by up to 0.0005, here a
  tenth of the value.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 20]>
    g (float[1,1,1] x) => (float[1,1,1] y) <float[1,1] w = {1}, float[1] bias = {-1}> {
      p = MatMul (x, w)
      biased = Add (p, bias)
      y = Gelu <approximate = "tanh"> (biased)
    }
inputs:
  x: [-2]
expect:
  y: [-0.00363734]
backends:
  - ort-transformers: {opt_level: 0}
bugs:
  - first_seen: 1.20.0
    symptom: {kind: value, got: {y: [-0.0040496886]}}
