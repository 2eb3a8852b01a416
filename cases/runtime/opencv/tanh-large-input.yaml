title: Tanh of a large input is NaN
source: https://github.com/opencv/opencv/issues/30474
notes: >-
  Only the vector loop overflows, so the input is as long as the widest vector. The report is the one that a comment in
  the fix names.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[16] x) => (float[16] y) {
      y = Tanh (x)
    }
inputs:
  x: [100, -100, 100, -100, 100, -100, 100, -100, 100, -100, 100, -100, 100, -100, 100, -100]
expect:
  y: [1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [.nan, -1, .nan, -1, .nan, -1, .nan, -1, .nan, -1, .nan, -1, .nan, -1, .nan,
              -1]}}
