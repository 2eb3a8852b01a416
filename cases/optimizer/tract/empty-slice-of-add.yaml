title: An empty Slice after an Add panics in the slice-hoisting pass
source: https://github.com/sonos/tract/commit/f6b2f3bdb
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[4] x, float[4] z) => (float[0] y)
    <int64[1] s = {2}, int64[1] e = {2}>
    {
      a = Add(x, z)
      y = Slice(a, s, e)
    }
inputs:
  x: [-6, 1, 8, -2]
  z: [-3, 4, -6, 1]
expect:
  y: []
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.11
    symptom:
      kind: crash
      stage: declutter
      message: 'the len is 0 but the index is 0'
