title: Mean cannot broadcast its first input
tags: [unreported]
notes: No report was found. The fix is in reference/ops/op_mean.py.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1] a, float[2] b) => (float[2] y) {
      y = Mean (a, b)
    }
inputs:
  a: [2]
  b: [4, 6]
expect:
  y: [3, 4]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: error, message: 'non-broadcastable output operand'}
