title: A Cast after a Gather with constant indices is dropped
source: https://github.com/opencv/opencv/pull/29621
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[1] y) {
      i = Constant <value = int64[1] {1}> ()
      g = Gather (x, i)
      c = Cast <to = 6> (g)
      y = Cast <to = 1> (c)
    }
inputs:
  x: [0.5, 2.25]
expect:
  y: [2]
backends: [opencv]
bugs:
  - fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [2.25]}}
