title: A float16 Gemm is multiplied by a float32 alpha
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float16[1,2] a, float16[2,1] b) => (float16[1,1] y) {
      y = Gemm <alpha = 0.5> (a, b)
    }
inputs:
  a: [1, 2]
  b: [4, 3]
expect:
  y: [5]
backends: [tensorrt]
bugs:
  - fixed: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'PROD must have same input types'
