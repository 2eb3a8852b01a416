title: The optimizer rejects an Einsum that contracts two axes
source: https://github.com/sonos/tract/commit/1e0096210
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2,3] x, float[3,2,2] z) => (float[2,2] y)
    {
      y = Einsum <equation = "abc, cbd->ad"> (x, z)
    }
inputs:
  x: [-6, 1, 8, -2, 5, -5, 2, -8, -1, 6, -4, 3]
  z: [-3, 4, -6, 1, 8, -2, 5, -5, 2, -8, -1, 6]
expect:
  y: [84, -147, -131, 76]
backends: [tract]
bugs:
  - introduced: 0.20.5
    fixed: 0.21.12
    symptom:
      kind: error
      stage: optimize
      message: 'Multiple k-axis candidate found'
