title: Clip rejects int64 bounds on a symbolic size
source: https://github.com/sonos/tract/commit/e58dfedbd
notes: >-
  The source also mends cast-shape-to-int32-removed, which is in Cast's declutter rule. The fix was made for NeMo's
  streaming FastConformer, which clamps the length of its cache.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (float[1] y)
    <int64 lo = {0}, int64 hi = {3}>
    {
      s = Shape(x)
      t = Clip(s, lo, hi)
      y = Cast <to = 1> (t)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: [3]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.5
    symptom:
      kind: error
      stage: analyse
      message: '(?s)Clip.*Impossible to unify TDim with I64'
