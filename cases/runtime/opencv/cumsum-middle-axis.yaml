title: CumSum along a middle axis adds up the wrong elements
source: https://github.com/opencv/opencv/pull/24353
notes: >-
  Part of the output is never written, so the wrong answer varies.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[2,2,2] x) => (float[2,2,2] y) <int32 a = {1}> {
      y = CumSum (x, a)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6, 7, 8]
expect:
  y: [1, 2, 4, 6, 5, 6, 12, 14]
backends: [opencv]
bugs:
  - fixed: 4.9.0.80
    symptom: {kind: value, got: varies, where: {y: [0, 0, 1, 1, 0, 0, 1, 1]}}
