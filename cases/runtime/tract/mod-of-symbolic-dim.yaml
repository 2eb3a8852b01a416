title: Mod of a symbolic size is expanded with a sign test that dimensions do not have
source: https://github.com/sonos/tract/commit/8f86dbd3b
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (float[1] y)
    <int64[1] c = {3}>
    {
      s = Shape(x)
      t = Mod(s, c)
      y = Cast <to = 1> (t)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: [2]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.0
    symptom:
      kind: error
      stage: analyse
      message: 'Less does not support TDim'
