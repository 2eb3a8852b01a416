title: The optimizer never finishes on an Einsum whose two output sizes are the same symbol
source: https://github.com/sonos/tract/commit/6ec349ea6
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[S,4] q, float[S,4] k) => (float[S,S] y)
    {
      y = Einsum <equation = "id,jd->ij"> (q, k)
    }
inputs:
  q: {shape: [3, 4], data: [-2.75, -1, 0.75, 2.5, -1.5, 0.25, 2, -2, -0.25, 1.5, -2.5, -0.75]}
  k: {shape: [3, 4], data: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
expect:
  y: {shape: [3, 3], data: [7.5, 5.5, 3.5, -3, -8, -13, -7.75, -15.75, -23.75]}
timeout: 10
backends: [tract]
bugs:
  - introduced: 0.21.14
    fixed: 0.21.15
    symptom: {kind: timeout, stage: optimize}
