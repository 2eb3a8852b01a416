title: An Expand that adds a leading axis, followed by Unsqueeze, panics and kills the process
source: https://github.com/sonos/tract/pull/2446
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3,1] x) => (float[1,3,4,1] y)
    <int64[3] shape = {1, 3, 4}, int64[1] axes = {3}>
    {
      wide = Expand(x, shape)
      y = Unsqueeze(wide, axes)
    }
inputs:
  x: [-2.75, -1, 0.75]
expect:
  y: [-2.75, -2.75, -2.75, -2.75, -1, -1, -1, -1, 0.75, 0.75, 0.75, 0.75]
backends: [tract]
bugs:
  - introduced: 0.23.0
    fixed: 0.23.5
    symptom:
      kind: crash
      stage: declutter
      message: 'index exceeds length'
