title: A backward Slice of an axis of size 0 is inferred to have size 1
source: https://github.com/onnx/onnx/pull/7738
notes: >-
  The start is clamped to an empty range. The source reports an abort; the released wheel gives a wrong size.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[0] x) => (float[?] y) <int64[1] start = {-1}, int64[1] end = {-9}, int64[1] axis = {0}, int64[1] step = {-1}> {
      y = Slice (x, start, end, axis, step)
    }
inputs:
  x: {shape: [0], data: []}
expect:
  y: {shape: [0], data: []}
backends: [onnx-infer]
bugs:
  - first_seen: 1.13.0
    fixed: 1.21.0
    symptom: {kind: shape, stage: analyse, got: {y: {shape: [1]}}}
