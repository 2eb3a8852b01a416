title: A symbolic batch size is inferred to be 0 after STFT
source: https://github.com/onnx/onnx/pull/5088
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,2,1] x) => (float[?,?,?,?] y) <int64 step = {1}, int64 length = {2}> {
      y = STFT <onesided = 0> (x, step, "", length)
    }
inputs:
  x: {shape: [1, 2, 1], data: [3, 1]}
expect:
  y: {shape: [1, 1, 2, 2], data: [4, 0, 2, 0]}
backends: [onnx-infer]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: shape, stage: analyse, got: {y: {shape: [0, 1, 2, 2]}}}
