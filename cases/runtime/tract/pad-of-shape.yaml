title: Pad of a shape rejects an int64 constant value
notes: >-
  Hunted from optimizer/tract/symbolic-div-negative-numerator. clip-of-symbolic-dim was the same mistake in the rules
  of Clip. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3] x) => (int64[3] y) <int64[2] pads = {1, 1}, int64 value = {0}> {
      s = Shape (x)
      y = Pad (s, pads, value)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [0, 3, 0]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: error
      stage: analyse
      message: '(?s)Pad.*Impossible to unify TDim with I64'
