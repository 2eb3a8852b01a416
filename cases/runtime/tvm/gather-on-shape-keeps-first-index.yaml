title: Gather from a shape uses only the first of its indices
source: https://github.com/apache/tvm/pull/19968
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n,2] x) => (int64[2] y) <int64[2] i = {1, 0}> {
      s = Shape (x)
      y = Gather (s, i)
    }
calls:
  - inputs:
      x: {shape: [1, 2], data: [1, 2]}
    expect:
      y: [2, 1]
  - inputs:
      x: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
    expect:
      y: [2, 3]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom:
      - {kind: shape, call: 1, got: {y: {dtype: int64, shape: [], data: [2]}}}
      - {kind: shape, call: 2, got: {y: {dtype: int64, shape: [], data: [2]}}}
