title: GatherND takes its trailing output sizes from the indices, not the data
source: https://github.com/sonos/tract/commit/bc9a79a52
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3,5] x) => (float[2,5] y)
    <int64[2,1] rows = {2, 0}, float[5] bias = {1.0, 2.0, 3.0, 4.0, 5.0}, float[2,5] picked>
    {
      picked = GatherND(x, rows)
      y = Add(picked, bias)
    }
inputs:
  x: [-2.75, -1, 0.75, 2.5, -1.5, 0.25, 2, -2, -0.25, 1.5, -2.5, -0.75, 1, 2.75, -1.25]
expect:
  y: [-1.5, 1.25, 4, 6.75, 3.75, -1.75, 1, 3.75, 6.5, 3.5]
backends: [tract]
bugs:
  - introduced: 0.20.5
    fixed: 0.23.6
    symptom:
      kind: error
      stage: analyse
      message: 'Impossible to unify Val\((5|2)\) with Val\((2|5)\)'
