title: A Gather with a one-element index vector is rewritten as if the index were a scalar
source:
  - https://github.com/sonos/tract/issues/1187
  - https://github.com/sonos/tract/commit/ca4513309
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,3] x) => (float[N,1] y)
    <int64[1] pick = {1}>
    {
      y = Gather <axis = 1> (x, pick)
    }
inputs:
  x: {shape: [2, 3], data: [-2.75, -1, 0.75, 2.5, -1.5, 0.25]}
expect:
  y: {shape: [2, 1], data: [-1, -1.5]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.19
    symptom:
      kind: error
      stage: declutter
      message: 'Trying to substitute a N,1,F32 by N,F32'
