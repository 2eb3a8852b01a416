title: Resize by scales refuses a symbolic batch dimension
source: https://github.com/sonos/tract/pull/1168
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,1,2,2] x) => (float[N,1,4,4] y)
    <float[0] roi = {}, float[4] scales = {1.0, 1.0, 2.0, 2.0}>
    {
      y = Resize <mode = "nearest", coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"> (x, roi, scales)
    }
inputs:
  x: {shape: [2, 1, 2, 2], data: [1, 2, 3, 4, 5, 6, 7, 8]}
expect:
  y: {shape: [2, 1, 4, 4], data: [1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4, 5, 5, 6, 6, 5, 5, 6, 6, 7, 7, 8,
    8, 7, 7, 8, 8]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.18
    symptom:
      kind: error
      stage: analyse
      message: 'Undetermined symbol in expression'
