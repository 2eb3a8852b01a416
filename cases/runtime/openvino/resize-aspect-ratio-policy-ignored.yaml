title: Resize ignores keep_aspect_ratio_policy
tags: [cross-run, unreported]
notes: >-
  No report was found. The attribute that resize-antialias-ignored is about sets the filter, and this one the size.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[1,2] y) <int64[2] s = {2, 2}> {
      y = Resize <keep_aspect_ratio_policy = "not_larger"> (x, "", "", s)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [openvino]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: float32, shape: [2, 2], data: [1, 2, 1, 2]}}}
