title: Gemm adds a bias of one column along the rows
source: https://github.com/opencv/opencv/pull/23897
notes: >-
  The fault of gemm-alpha-beta-ignored is two attributes that are not read. Here the shape of the bias is not.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] a) => (float[2,2] y) <float[2,2] w = {1, 2, 3, 4}, float[2,1] b = {1, 2}> {
      y = Gemm (a, w, b)
    }
inputs:
  a: [1, 2, 3, 4]
expect:
  y: [8, 11, 17, 24]
backends: [opencv]
bugs:
  - fixed: 4.9.0.80
    symptom: {kind: value, got: {y: [8, 12, 16, 24]}}
