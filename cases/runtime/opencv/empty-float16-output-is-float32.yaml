title: An empty float16 output comes back as float32
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/tract/push-slice-up-no-prefix. A slice that is not empty keeps its type, and so does an empty
  one of int64. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float16[2] x) => (float16[0] y) <int64[1] starts = {2}, int64[1] ends = {2}> {
      y = Slice (x, starts, ends)
    }
inputs:
  x: [1, 2]
expect:
  y: []
backends: [opencv]
bugs:
  - symptom: {kind: dtype, got: {y: {dtype: float32, shape: [0], data: []}}}
