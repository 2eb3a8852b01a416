title: A slice is hoisted onto the size-1 axis of a broadcast operand
source: https://github.com/sonos/tract/issues/962
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,5,2] x) => (float[1,1,2] y, float[1,4,2] z)
    <float[2] bias = {0.5, -1.5}, int64[1] i0 = {0}, int64[1] i1 = {1}, int64[1] i5 = {5}>
    {
      sum = Add(x, bias)
      y = Slice(sum, i0, i1, i1)
      z = Slice(sum, i1, i5, i1)
    }
inputs:
  x: [-2.75, -1, 0.75, 2.5, -1.5, 0.25, 2, -2, -0.25, 1.5]
expect:
  y: [-2.25, -2.5]
  z: [1.25, 1, -1, -1.25, 2.5, -3.5, 0.25, 0]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.19.3
    symptom:
      kind: error
      stage: declutter
      message: 'Invalid range 1\.\.5 for slicing'
