title: Resize leaves an axis as it is when asked to shrink it
source: https://github.com/sonos/tract/commit/fa3bf78f6
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,4] x) => (float[1,1,1,2] y)
    <float[4] s = {1, 1, 1, 0.5}>
    {
      y = Resize <mode = "linear"> (x, "", s)
    }
inputs:
  x: [-6, 1, 8, -2]
expect:
  y: [-2.5, 3]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.21
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 1, 4], data: [-6, 1, 8, -2]}}}
