title: A one-sided DFT slices the complex axis instead of the frequency axis
source: https://github.com/sonos/tract/commit/bdf9e370c
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,4,1] x) => (float[1,3,2] y)
    {
      y = DFT <onesided = 1> (x)
    }
inputs:
  x: [-6, 1, 8, -2]
expect:
  y: [1, 0, -14, -3, 3, 0]
backends: [tract]
bugs:
  - introduced: 0.20.19
    fixed: 0.23.5
    symptom:
      kind: error
      stage: declutter
      message: '(?s)onesided.*\(3 vs 2\)'
