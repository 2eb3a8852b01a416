title: An integer Div of a symbolic size is sent through true division, and fails to import
source: https://github.com/apache/tvm/pull/19975
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[n] x) => (float[k] y) <int64 zero = {0}, int64 two = {2}, int64[1] first = {0}> {
      s = Shape (x)
      size = Gather (s, zero)
      half = Div (size, two)
      end = Unsqueeze (half, first)
      y = Slice (x, first, end)
    }
calls:
  - inputs:
      x: {shape: [3], data: [1, 2, 3]}
    expect:
      y: {shape: [1], data: [1]}
  - inputs:
      x: {shape: [4], data: [1, 2, 3, 4]}
    expect:
      y: {shape: [2], data: [1, 2]}
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: error, stage: convert, message: 'TVM supports multiple types of integer divisions'}
