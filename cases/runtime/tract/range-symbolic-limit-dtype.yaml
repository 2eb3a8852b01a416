title: Range up to a symbolic size yields int64 where a dimension was inferred
source:
  - https://github.com/sonos/tract/commit/0413062b6
  - https://github.com/sonos/tract/commit/491657167
notes: The first commit brings the bug and the second removes it.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (float[?] y)
    <int64 z = {0}, int64 o = {1}, int64[1] a = {0}, int64[1] e = {1}>
    {
      s = Shape(x)
      n = Gather(s, z)
      r = Range(z, n, o)
      g = Slice(r, a, e)
      y = Cast <to = 1> (g)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: {shape: [1], data: [0]}
backends: [tract]
bugs:
  - introduced: 0.21.9
    fixed: 0.23.0
    symptom:
      kind: error
      stage: declutter
      message: 'expected S,TDim got S,I64'
