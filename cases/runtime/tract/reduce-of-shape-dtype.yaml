title: A reduction over a symbolic shape yields int64 where a dimension was inferred
source: https://github.com/sonos/tract/commit/f5a4e472c
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,S] x) => (float[1] y)
    <int64[2] c = {0, 1}>
    {
      s = Shape(x)
      d = Mul(s, c)
      r = ReduceProd(d)
      y = Cast <to = 1> (r)
    }
inputs:
  x: {shape: [2, 5], data: [-6, 1, 8, -2, 5, -5, 2, -8, -1, 6]}
expect:
  y: [0]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.2
    symptom:
      kind: error
      stage: declutter
      message: 'expected 1,TDim got 1,I64'
