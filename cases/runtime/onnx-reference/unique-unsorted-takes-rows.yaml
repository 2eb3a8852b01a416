title: An unsorted Unique along axis 1 picks its slices from axis 0
source: https://github.com/onnx/onnx/pull/8424
notes: >-
  In unique-sole-output-always-sorted the order is never restored; here it is restored along the wrong axis.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,3] x) => (float[2,2] y, int64[2] first) {
      y, first = Unique <sorted = 0, axis = 1> (x)
    }
inputs:
  x: [5, 3, 5, 6, 4, 6]
expect:
  y: [5, 3, 6, 4]
  first: [0, 1]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: shape, got: {y: {shape: [2, 3], data: [5, 3, 5, 6, 4, 6]}}}
