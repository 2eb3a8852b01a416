title: Removing a unit axis around a Conv leaves its padding on the wrong axis
source: https://github.com/sonos/tract/commit/cb4ce8e70
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2,4] x) => (float[1,2,4] y)
    <float[2,2,1,3] w = {-3, 0, 3, -1, 2, -2, 1, -3, 0, 3, -1, 2}, int64[1] a = {2}>
    {
      u = Unsqueeze(x, a)
      c = Conv <pads = [0, 1, 0, 1]> (u, w)
      y = Squeeze(c, a)
    }
inputs:
  x: [-6, 1, 8, -2, 5, -5, 2, -8]
expect:
  y: [23, 23, 16, -42, 3, 15, -56, 28]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.3
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 2, 2], data: [23, 16, 15, -56]}}}
