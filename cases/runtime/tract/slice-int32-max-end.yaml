title: A Slice of a symbolic axis that ends at INT32_MAX is not clamped
source: https://github.com/sonos/tract/commit/21680c05c
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S] x) => (float[?] y)
    <int64[1] s = {1}, int64[1] e = {2147483647}>
    {
      y = Slice(x, s, e)
    }
inputs:
  x: {shape: [5], data: [-6, 1, 8, -2, 5]}
expect:
  y: {shape: [4], data: [1, 8, -2, 5]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.20.19
    symptom:
      kind: error
      stage: run
      message: 'Invalid range 1\.\.2147483647'
