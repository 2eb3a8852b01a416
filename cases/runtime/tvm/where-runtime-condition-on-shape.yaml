title: Where fails to import when it picks from a shape by a condition that is an input
source: https://github.com/apache/tvm/pull/20210
tags: [dynamic-shape]
notes: >-
  The fault of where-shape-no-broadcast is in the path that folds shapes. Here the general path is handed a shape in
  place of a tensor.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (float[n,2] x, bool[2] c) => (int64[2] y) <int64[2] other = {4, 5}> {
      s = Shape (x)
      y = Where (c, s, other)
    }
calls:
  - inputs:
      x: {shape: [1, 2], data: [1, 2]}
      c: [true, false]
    expect:
      y: [1, 5]
  - inputs:
      x: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
      c: [true, false]
    expect:
      y: [3, 5]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: '(?s)relax\.where.*to be a [Tt]ensor'}
