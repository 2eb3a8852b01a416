title: Where on a shape does not broadcast a one-element condition
source: https://github.com/apache/tvm/pull/20210
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (float[n,2] x) => (int64[2] y) <bool[1] c = {1}, int64[2] other = {4, 5}> {
      s = Shape (x)
      y = Where (c, s, other)
    }
calls:
  - inputs:
      x: {shape: [1, 2], data: [1, 2]}
    expect:
      y: [1, 2]
  - inputs:
      x: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
    expect:
      y: [3, 2]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: 'Cannot broadcast condition to x and y'}
