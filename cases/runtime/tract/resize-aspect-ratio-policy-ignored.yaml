title: Resize ignores keep_aspect_ratio_policy
source: https://github.com/sonos/tract/commit/853137282
notes: The source also mends resize-antialias-ignored. That attribute sets the filter, and this one the size.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2,4] x) => (float[2,4] y)
    <int64[2] s = {4, 4}>
    {
      y = Resize <keep_aspect_ratio_policy = "not_larger"> (x, "", "", s)
    }
inputs:
  x: [-6, 1, 8, -2, 5, -5, 2, -8]
expect:
  y: [-6, 1, 8, -2, 5, -5, 2, -8]
backends: [tract]
bugs:
  - introduced: 0.20.21
    fixed: 0.23.5
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [4, 4], data: [-6, 1, 8, -2, -6, 1, 8, -2, 5, -5, 2,
                -8, 5, -5, 2, -8]}}}
