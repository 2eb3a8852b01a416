title: A one-sided DFT of a real signal keeps the trailing axis of size one
tags: [cross-run, unreported]
notes: No report was found. The fault of dft-20-default-axis is the choice of axis, which is right here.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,4,1] x) => (float[1,3,2] y) {
      y = DFT <onesided = 1> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [10, 0, -2, 2, -2, 0]
backends: [openvino]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 3, 1, 2], data: [10, 0, -2, 2, -2, 0]}}}
