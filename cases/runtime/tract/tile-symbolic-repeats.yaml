title: Tile cannot be analysed when its repeats come from a symbolic shape
source: https://github.com/sonos/tract/commit/bcf5759c9
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N] x, float[1] z) => (float[?] y)
    {
      s = Shape(x)
      y = Tile(z, s)
    }
inputs:
  x: {shape: [2], data: [-6, 1]}
  z: [-3]
expect:
  y: {shape: [2], data: [-3, -3]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.21.2
    symptom:
      kind: error
      stage: analyse
      message: '(?s)Tile.*Undetermined symbol in expression'
