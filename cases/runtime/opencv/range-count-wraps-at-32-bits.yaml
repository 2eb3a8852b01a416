title: An int64 Range that starts far above its limit is not empty
tags: [hunted, unreported]
notes: >-
  Hunted from runtime/onnxruntime/range-int64-large. The count, 2 - 2**32, comes out as 2. With a start of 5 the
  result is empty. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (int64 start, int64 limit, int64 delta) => (int64[?] y) {
      y = Range (start, limit, delta)
    }
inputs:
  start: 4294967296
  limit: 2
  delta: 1
expect:
  y: {shape: [0], data: []}
backends: [opencv]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: int64, shape: [2], data: [4294967296, 4294967297]}}}
