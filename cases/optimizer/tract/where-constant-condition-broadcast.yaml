title: Where with a constant condition is replaced by a branch that is smaller than the result
source: https://github.com/sonos/tract/commit/34c8693f4
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1] x, float[3] z) => (float[3] y)
    <bool[1] c = {1}>
    {
      w = Where(c, x, z)
      y = Neg(w)
    }
inputs:
  x: [-6]
  z: [-3, 4, -6]
expect:
  y: [6, 6, 6]
backends: [tract]
bugs:
  - introduced: 0.23.0
    fixed: 0.23.5
    symptom:
      kind: error
      stage: declutter
      message: 'Trying to substitute a 3,F32.* by 1,F32'
