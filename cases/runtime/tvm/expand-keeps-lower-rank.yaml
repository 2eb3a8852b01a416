title: Expand to a shape that only adds a leading 1 returns its input at the old rank
source: https://github.com/apache/tvm/pull/19992
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n] x, float[1,n] like) => (float[1,n] y) {
      s = Shape (like)
      y = Expand (x, s)
    }
calls:
  - inputs:
      x: {shape: [1], data: [1]}
      like: {shape: [1, 1], data: [2]}
    expect:
      y: {shape: [1, 1], data: [1]}
  - inputs:
      x: {shape: [3], data: [1, 2, 3]}
      like: {shape: [1, 3], data: [2, 3, 4]}
    expect:
      y: {shape: [1, 3], data: [1, 2, 3]}
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom:
      - {kind: shape, call: 1, got: {y: {dtype: float32, shape: [1], data: [1]}}}
      - {kind: shape, call: 2, got: {y: {dtype: float32, shape: [3], data: [1, 2, 3]}}}
