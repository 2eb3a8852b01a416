title: An opset-18 Pad ignores its `axes` input
source: https://github.com/openvinotoolkit/openvino/pull/33632
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,2] x) => (float[2,3] y) <int64[4] p = {1, 0, 0, 1}, int64[2] a = {1, 0}> {
      y = Pad (x, p, "", a)
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 1, 2, 0, 0, 0]
backends: [openvino]
bugs:
  - fixed: 2026.0.0
    symptom: {kind: value, got: {y: [0, 0, 0, 1, 2, 0]}}
