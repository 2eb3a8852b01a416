title: A Slice that starts after its end has a negative size, which Shape returns
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/onnxslim/empty-slice-negative-size. https://github.com/apache/tvm/issues/19532 is about an
  error for an empty slice with a negative step, and not about this wrong size. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (int64[1] y) <int64[1] starts = {4}, int64[1] ends = {1}> {
      empty = Slice (x, starts, ends)
      y = Shape (empty)
    }
inputs:
  x: [1, 2]
expect:
  y: [0]
backends: [tvm]
bugs:
  - symptom: {kind: value, got: {y: [-1]}}
