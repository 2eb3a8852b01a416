title: An opset-16 GridSample rejects "bilinear", the name that its opset gives the mode
source: https://github.com/onnx/onnx/pull/8431
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 16]>
    g (float[1,1,1,2] x, float[1,1,1,2] grid) => (float[1,1,1,1] y) {
      y = GridSample <mode = "bilinear"> (x, grid)
    }
inputs:
  x: [2, 4]
  grid: [0, 0]
expect:
  y: [3]
backends: [onnx-reference]
bugs:
  - introduced: 1.15.0
    fixed: 1.24.0
    symptom: {kind: error, message: 'only supports nearest, linear, and cubic modes'}
