title: NonMaxSuppression cannot read a limit or threshold that is a scalar
tags: [unreported]
notes: >-
  The specification makes all three scalars. No report was found. The fix is in reference/ops/op_non_max_suppression.py.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2,4] boxes, float[1,1,2] scores) => (int64[2,3] y) <int64 most = {2}, float iou = {0.5}, float least = {0.0}> {
      y = NonMaxSuppression (boxes, scores, most, iou, least)
    }
inputs:
  boxes: [0, 0, 1, 1, 2, 2, 3, 3]
  scores: [0.25, 0.75]
expect:
  y: [0, 0, 1, 0, 0, 0]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: error, message: 'array is 0-dimensional, but 1 were indexed'}
