title: Gemm ignores `alpha` and `beta`
source: https://github.com/opencv/opencv/pull/23897
notes: >-
  Gemm was imported as a fully connected layer, which reads neither attribute. The fix gives it a layer of its own.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2] a) => (float[1,2] y) <float[2,2] w = {1, 2, 3, 4}, float[2] b = {1, 2}> {
      y = Gemm <alpha = 2.0, beta = 3.0> (a, w, b)
    }
inputs:
  a: [1, 2]
expect:
  y: [17, 26]
backends: [opencv]
bugs:
  - fixed: 4.9.0.80
    symptom: {kind: value, got: {y: [8, 12]}}
