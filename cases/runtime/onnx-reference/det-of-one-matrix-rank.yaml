title: Det of a single matrix is a vector of one element, not a scalar
source: https://github.com/onnx/onnx/pull/4839
notes: >-
  The fix also mends global-average-pool-one-spatial-axis, which is in another kernel.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x) => (float y) {
      y = Det (x)
    }
inputs:
  x: [2, 0, 0, 4]
expect:
  y: 8
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: shape, got: {y: {shape: [1], data: [8]}}}
