title: MatMul with a symbolic inner size of 0 returns the result of the call before
source: https://github.com/openvinotoolkit/openvino/pull/26830
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,k] a, float[k,2] b) => (float[2,2] y) {
      y = MatMul (a, b)
    }
calls:
  - inputs:
      a: {shape: [2, 2], data: [1, 2, 3, 4]}
      b: {shape: [2, 2], data: [2, 3, 4, 5]}
    expect:
      y: [10, 13, 22, 29]
  - inputs:
      a: {shape: [2, 0], data: []}
      b: {shape: [0, 2], data: []}
    expect:
      y: [0, 0, 0, 0]
backends: [openvino]
bugs:
  - fixed: 2024.5.0
    symptom: {kind: value, call: 2, got: {y: [10, 13, 22, 29]}}
