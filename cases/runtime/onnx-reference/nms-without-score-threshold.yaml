title: NonMaxSuppression fails when its score threshold is omitted
source: https://github.com/onnx/onnx/pull/6354
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2,4] boxes, float[1,1,2] scores) => (int64[2,3] y) <int64[1] most = {2}, float[1] iou = {0.5}> {
      y = NonMaxSuppression (boxes, scores, most, iou)
    }
inputs:
  boxes: [0, 0, 1, 1, 2, 2, 3, 3]
  scores: [0.25, 0.75]
expect:
  y: [0, 0, 1, 0, 0, 0]
backends: [onnx-reference]
bugs:
  - introduced: 1.14.0
    fixed: 1.18.0
    symptom: {kind: error, message: 'missing 1 required positional argument: ''score_threshold'''}
