title: A strided Slice of an axis that a Reshape made is rejected by the optimizer
notes: >-
  Met by LeViT, whose attention subsamples its tokens as `x.view(B, H, W, C)[:, ::2, ::2]`. The rule that moves the
  stride ahead of the Reshape raises where it should not apply.
tags: [architecture, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,8] x) => (float[1,2,2] y)
    <int64[3] grid = {1, 4, 2}, int64[1] start = {0}, int64[1] end = {4}, int64[1] along = {1}, int64[1] step = {2}> {
      t = Reshape (x, grid)
      y = Slice (t, start, end, along, step)
    }
inputs:
  x: {shape: [1, 8], data: [-2, 1, 4, 0, 3, -1, 2, -2]}
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom:
      kind: error
      stage: declutter
      message: Invalid axis
