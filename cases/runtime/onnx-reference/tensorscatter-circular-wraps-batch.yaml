title: A circular TensorScatter wraps the batch index at the length of the cache
source: https://github.com/onnx/onnx/pull/8353
notes: >-
  The specification's prose wraps only the write index. Its pseudocode had the same slip as the evaluator.
tags: [transformer]
model:
  onnx: |
    <ir_version: 12, opset_import: ["" : 24]>
    g (float[3,2,1] cache, float[3,1,1] new, int64[3] at) => (float[3,2,1] y) {
      y = TensorScatter <mode = "circular"> (cache, new, at)
    }
inputs:
  cache: [0, 0, 0, 0, 0, 0]
  new: [1, 2, 3]
  at: [0, 0, 0]
expect:
  y: [1, 0, 2, 0, 3, 0]
backends: [onnx-reference]
bugs:
  - introduced: 1.19.0
    fixed: 1.23.0
    symptom: {kind: value, got: {y: [3, 0, 2, 0, 0, 0]}}
