title: GridSample interpolates linearly when its mode is `cubic`, the name from opset 20 on
source: https://github.com/opencv/opencv/pull/29783
notes: >-
  The layer has the cubic kernel, under the older name `bicubic`, and takes any name that it does not know for linear.
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 20]>
    g (float[1,1,2,2] x, float[1,1,1,2] grid) => (float[1,1,1,1] y) {
      y = GridSample <mode = "cubic"> (x, grid)
    }
inputs:
  x: [1, 2, 3, 4]
  grid: [0.25, -0.25]
expect:
  y: [2.90057]
oracles: [onnx-reference, onnxruntime]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: value, got: {y: [2.25]}}
