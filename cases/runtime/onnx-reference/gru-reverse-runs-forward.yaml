title: A GRU with direction "reverse" runs forward
source: https://github.com/onnx/onnx/pull/7935
notes: >-
  Both gates are 0.5, so each state is the mean of tanh(x) and the state before it.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 14]>
    g (float[2,1,1] x) => (float[2,1,1,1] y) <float[1,3,1] w = {0.0, 0.0, 1.0}, float[1,3,1] r = {0.0, 0.0, 0.0}> {
      y = GRU <hidden_size = 1, direction = "reverse"> (x, w, r)
    }
inputs:
  x: [0, 20]
expect:
  y: [0.25, 0.5]
backends: [onnx-reference]
bugs:
  - introduced: 1.14.0
    fixed: 1.23.0
    symptom: {kind: value, got: {y: [0, 0.5]}}
