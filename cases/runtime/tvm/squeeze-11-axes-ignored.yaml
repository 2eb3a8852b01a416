title: Squeeze before opset 13 ignores its `axes` attribute and drops every axis of size 1
source: https://github.com/apache/tvm/pull/19966
notes: >-
  The fix was made for PP-OCRv6.
tags: [architecture]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 11]>
    g (float[1,2,1] x) => (float[2,1] y) {
      y = Squeeze <axes = [0]> (x)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2], data: [1, 2]}}}
