title: ScatterND rejects updates that come from Shape
source: https://github.com/sonos/tract/commit/090e5d784
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,3] x, int64[3] v) => (float[3] y)
    <int64[2,1] k = {0, 2}>
    {
      s = Shape(x)
      t = ScatterND(v, k, s)
      y = Cast <to = 1> (t)
    }
inputs:
  x: {shape: [2, 3], data: [-6, 1, 8, -2, 5, -5]}
  v: [-3, 4, -6]
expect:
  y: [2, 4, 3]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.0
    symptom:
      kind: error
      stage: analyse
      message: '(?s)ScatterNd.*Impossible to unify TDim with I64'
