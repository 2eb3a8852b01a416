title: GridSample in the linear mode of opset 20 takes the nearest pixel
source:
  - https://github.com/NVIDIA/TensorRT/issues/4646
  - https://github.com/onnx/onnx-tensorrt/pull/1060
notes: >-
  Opset 20 renamed bilinear and bicubic to linear and cubic. The parser knows the old names alone, and falls back on
  nearest.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 20]>
    g (float[1,1,1,2] x, float[1,1,1,2] grid) => (float[1,1,1,1] y) {
      y = GridSample <mode = "linear", align_corners = 1> (x, grid)
    }
inputs:
  x: [0, 8]
  grid: [-0.5, 0]
expect:
  y: [2]
backends: [tensorrt]
bugs:
  - fixed: 1.6.1.120
    symptom: {kind: value, got: {y: [0]}}
