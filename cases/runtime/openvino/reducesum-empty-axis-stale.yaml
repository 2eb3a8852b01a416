title: ReduceSum over a symbolic axis of size 0 returns the result of the call before
source: https://github.com/openvinotoolkit/openvino/pull/27603
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,n] x) => (float[2] y) <int64[1] axes = {1}> {
      y = ReduceSum <keepdims = 0> (x, axes)
    }
calls:
  - inputs:
      x: {shape: [2, 2], data: [1, 2, 3, 4]}
    expect:
      y: [3, 7]
  - inputs:
      x: {shape: [2, 0], data: []}
    expect:
      y: [0, 0]
backends: [openvino]
bugs:
  - fixed: 2024.6.0
    symptom: {kind: value, call: 2, got: {y: [3, 7]}}
