title: A Cast of a shape to int32 is replaced by an identity of the wrong type
source: https://github.com/sonos/tract/commit/e58dfedbd
notes: >-
  The fix was made for NeMo's streaming FastConformer.
tags: [architecture, dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x, int32[1] z) => (int32[1] y)
    {
      s = Shape(x)
      t = Cast <to = 6> (s)
      y = Add(t, z)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
  z: [-3]
expect:
  y: [2]
backends: [tract]
bugs:
  - introduced: 0.23.0
    fixed: 0.23.5
    symptom:
      kind: error
      stage: declutter
      message: 'Trying to substitute a 1,I32.* by 1,TDim'
