title: ScatterND with max reads whole rows where its index names one element
source: https://github.com/onnx/onnx/pull/8099
notes: >-
  The fix for scatternd-index-pair-as-rows mended where the update is written, and left this read.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2,2] x, float[1] u) => (float[2,2] y) <int64[1,2] at = {0, 1}> {
      y = ScatterND <reduction = "max"> (x, at, u)
    }
inputs:
  x: [1, 2, 3, 4]
  u: [9]
expect:
  y: [1, 9, 3, 4]
backends: [onnx-reference]
bugs:
  - introduced: 1.15.0
    fixed: 1.23.0
    symptom: {kind: error, message: 'arrays can be converted to Python scalars'}
