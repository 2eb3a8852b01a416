title: CenterCropPad does not crop an axis whose target size equals its number
source:
  - https://github.com/onnx/onnx/pull/7522
  - https://github.com/onnx/onnx/issues/6572
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,3] x) => (float[1,1] y) <int64[2] size = {1, 1}> {
      y = CenterCropPad (x, size)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [2]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.21.0
    symptom: {kind: shape, got: {y: {shape: [1, 3], data: [1, 2, 3]}}}
