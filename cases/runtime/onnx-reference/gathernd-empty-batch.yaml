title: GatherND raises on a batch of size 0
tags: [unreported]
notes: No report was found. The fix is in reference/ops/op_gathernd.py.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[0,2] x, int64[0,1] at) => (float[0] y) {
      y = GatherND <batch_dims = 1> (x, at)
    }
inputs:
  x: {shape: [0, 2], data: []}
  at: {shape: [0, 1], data: []}
expect:
  y: {shape: [0], data: []}
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: error, message: 'cannot reshape array of size 0'}
