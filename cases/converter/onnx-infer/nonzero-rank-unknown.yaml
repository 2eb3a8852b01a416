title: No rank is inferred for the result of NonZero
source: https://github.com/onnx/onnx/pull/3397
notes: >-
  A missing feature: inference is not promised to be complete, and NonZero had none. The result's second size depends on
  data, so its rank is seen through Shape, whose length it is.
tags: [not-a-bug]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[3] x) => (int64[?] y) {
      places = NonZero (x)
      sizes = Shape (places)
      y = Identity (sizes)
    }
inputs:
  x: [4, 0, 5]
expect:
  y: [1, 2]
backends:
  - onnx-infer: {has_shapes: [sizes]}
bugs:
  - fixed: 1.9.0
    python: "3.8"
    symptom: {kind: error, message: no whole shape is inferred for sizes}
