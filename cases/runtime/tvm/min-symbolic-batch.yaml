title: Min of two tensors with the same symbolic size fails to import
source: https://github.com/apache/tvm/issues/20175
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n,2] a, float[n,2] b) => (float[n,2] y) {
      y = Min (a, b)
    }
calls:
  - inputs:
      a: {shape: [1, 2], data: [1, 2]}
      b: {shape: [1, 2], data: [2, 3]}
    expect:
      y: {shape: [1, 2], data: [1, 2]}
  - inputs:
      a: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
      b: {shape: [3, 2], data: [2, 3, 4, 5, 6, 7]}
    expect:
      y: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: 'Cannot use and / or / not operator to Expr'}
