title: Resize with align_corners to a length of 1 divides by zero and returns NaN
source: https://github.com/sonos/tract/commit/90effc641
notes: The fault of resize-empty-scales-with-sizes is in choosing between scales and sizes, and not in the coordinates.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,3] x) => (float[1,1,1,1] y)
    <int64[4] s = {1, 1, 1, 1}>
    {
      y = Resize <mode = "linear", coordinate_transformation_mode = "align_corners"> (x, "", "", s)
    }
inputs:
  x: [-6, 1, 8]
expect:
  y: [-6]
backends: [tract]
bugs:
  - introduced: 0.20.21
    fixed: 0.23.0
    symptom: {kind: value, got: {y: [.nan]}}
