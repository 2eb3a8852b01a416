title: Softmax 12->13 asserts when the input shape is unknown
source: https://github.com/onnx/onnx/pull/4974
tags: [dynamic-shape, not-a-bug]
notes: >-
  A missing feature: the adapter says that it needs the input's shape, and the source lifts that limit.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 12]>
    g (float[8] x, int64[N] s) => (float[8] y) <int64[1] flat = {8}> {
      r = Reshape (x, s)
      p = Softmax <axis = 1> (r)
      y = Reshape (p, flat)
    }
inputs:
  x: [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
  s: {shape: [3], data: [2, 2, 2]}
expect:
  y: [0.16529617, 0.21224451, 0.2725273, 0.34993201, 0.1652962, 0.2122445, 0.27252734, 0.349932]
backends:
  - onnx-version: {opset: 13}
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom:
      kind: error
      stage: convert
      message: 'Version conversion for Softmax failed'
