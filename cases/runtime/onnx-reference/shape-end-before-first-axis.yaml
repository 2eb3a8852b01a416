title: Shape wraps an end below minus the rank a second time instead of clamping it
tags: [unreported]
notes: No report was found. The fix is in reference/ops/op_shape.py.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[1,2] x) => (int64[0] y) {
      y = Shape <end = -3> (x)
    }
inputs:
  x: [1, 2]
expect:
  y: {shape: [0], data: []}
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: shape, got: {y: {shape: [1], data: [1]}}}
