title: Pad of an integer tensor reads its default value as float32
source: https://github.com/sonos/tract/commit/76b51da56
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int32[3] x) => (int32[5] y)
    <int64[2] p = {1, 1}>
    {
      y = Pad(x, p)
    }
inputs:
  x: [-6, 1, 8]
expect:
  y: [0, -6, 1, 8, 0]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.18
    symptom:
      kind: error
      stage: run
      message: 'tensor is F32, accessed as I32'
