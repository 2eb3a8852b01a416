title: Einsum keeps the sizes of its first call, and refuses a second call with others
source: https://github.com/opencv/opencv/issues/29827
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n,2] a, float[2,2] b) => (float[n,2] y) {
      y = Einsum <equation = "ij,jk->ik"> (a, b)
    }
calls:
  - inputs:
      a: {shape: [1, 2], data: [1, 2]}
      b: [2, 3, 4, 5]
    expect:
      y: {shape: [1, 2], data: [10, 13]}
  - inputs:
      a: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
      b: [2, 3, 4, 5]
    expect:
      y: {shape: [3, 2], data: [10, 13, 22, 29, 34, 45]}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: error, stage: run, call: 2, message: 'Einsum operands can not be broadcasted'}
