title: Shape ignores `start` and `end`
source: https://github.com/apache/tvm/pull/20050
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[n,2,1] x) => (int64[2] y) {
      y = Shape <end = 2> (x)
    }
calls:
  - inputs:
      x: {shape: [1, 2, 1], data: [1, 2]}
    expect:
      y: [1, 2]
  - inputs:
      x: {shape: [3, 2, 1], data: [1, 2, 3, 4, 5, 6]}
    expect:
      y: [3, 2]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom:
      - {kind: shape, call: 1, got: {y: {dtype: int64, shape: [3], data: [1, 2, 1]}}}
      - {kind: shape, call: 2, got: {y: {dtype: int64, shape: [3], data: [3, 2, 1]}}}
