title: SplitToSequence makes even chunks where the last one should be shorter
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[7] x) => (float[?] y) <int64 size = {5}, int64 first = {0}> {
      s = SplitToSequence (x, size)
      y = SequenceAt (s, first)
    }
inputs:
  x: [0, 1, 2, 3, 4, 5, 6]
expect:
  y: {shape: [5], data: [0, 1, 2, 3, 4]}
backends: [tvm]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: float32, shape: [4], data: [0, 1, 2, 3]}}}
