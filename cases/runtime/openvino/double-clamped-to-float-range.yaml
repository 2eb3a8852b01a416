title: A double beyond the range of float32 is clamped to the largest float32
source: https://github.com/openvinotoolkit/openvino/issues/37968
tags: [cross-run]
notes: >-
  The CPU plugin computes double in float32 by design, but accepts the model and gives no error.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (double[1] x) => (double[1] y) {
      y = Neg (x)
    }
inputs:
  x: [1e+300]
expect:
  y: [-1e+300]
backends: [openvino]
bugs:
  - symptom: {kind: value}
