title: An opset-18 Pad ignores its `axes` input
source: https://github.com/apache/tvm/issues/20150
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[2,3] y) <int64[4] pads = {1, 0, 0, 1}, int64[2] axes = {1, 0}> {
      y = Pad (x, pads, "", axes)
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 1, 2, 0, 0, 0]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [0, 0, 0, 1, 2, 0]}}
