title: Squeeze with no axes drops none
source: https://github.com/opencv/opencv/issues/28424
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,1,3] x) => (float[2,3] y) {
      y = Squeeze (x)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
expect:
  y: [1, 2, 3, 4, 5, 6]
backends: [opencv]
bugs:
  - fixed: 4.14.0.94
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2, 1, 3], data: [1, 2, 3, 4, 5, 6]}}}
