title: GlobalMaxPool of a rank-3 input takes the maximum over the channels too
source: https://github.com/onnx/onnx/pull/8383
notes: >-
  The same slip as in global-average-pool-one-spatial-axis, in a kernel that its fix left alone.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2,2] x) => (float[1,2,1] y) {
      y = GlobalMaxPool (x)
    }
inputs:
  x: [1, 3, 5, 7]
expect:
  y: [3, 7]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: shape, got: {y: {shape: [1, 1], data: [7]}}}
