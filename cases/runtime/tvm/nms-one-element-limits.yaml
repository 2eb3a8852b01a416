title: NonMaxSuppression fails to import when its limits are vectors of one element
source: https://github.com/apache/tvm/pull/19843
notes: >-
  The specification calls the limits scalars, but ONNX's own tests of the operator pass vectors of one element. The
  importer relied on a conversion that numpy 2.4 removed.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2,4] boxes, float[1,1,2] scores) => (int64[k,3] y)
    <int64[1] most = {2}, float[1] iou = {0.5}, float[1] least = {0}>
    {
      y = NonMaxSuppression (boxes, scores, most, iou, least)
    }
inputs:
  boxes: [0, 0, 1, 1, 2, 2, 3, 3]
  scores: [0.75, 0.5]
expect:
  y: {shape: [2, 3], data: [0, 0, 0, 0, 0, 1]}
backends: [tvm]
bugs:
  - fixed: 0.26.0
    requires: [numpy>=2.4]
    symptom: {kind: error, stage: convert, message: 'only 0-dimensional arrays can be converted'}
