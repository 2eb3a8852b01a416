title: allowzero=1 is ignored, so a literal 0 copies an input dimension
source: https://github.com/sonos/tract/commit/55c2425c1
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[0,2,5] x) => (float[5,0] y)
    <int64[2] shape = {5, 0}>
    {
      y = Reshape <allowzero = 1> (x, shape)
    }
inputs:
  x: []
expect:
  y: []
backends: [tract]
bugs:
  - introduced: 0.20.3
    fixed: 0.23.6
    symptom:
      kind: error
      stage: analyse
      message: 'Reshape volume mismatch: input .* \(vol=0\)|Invalid remaining dim'
