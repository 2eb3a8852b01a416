title: A Reshape is removed as a no-op although it changes a symbolic dimension
source: https://github.com/onnx/optimizer/commit/a8671190
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,4] x) => (float[?,?] y) <int64[2] s = {2, -1}> {
      t = Reshape (x, s)
      y = Neg (t)
    }
inputs:
  x: {shape: [1, 4], data: [1, 2, 3, 4]}
expect:
  y: {shape: [2, 2], data: [-1, -2, -3, -4]}
backends:
  - onnxoptimizer: {passes: [eliminate_nop_reshape]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    introduced: 0.3.7
    fixed: 0.4.2
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 4], data: [-1, -2, -3, -4]}}}
  - target: onnxsim
    introduced: 0.4.15
    fixed: 0.4.31
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 4], data: [-1, -2, -3, -4]}}}
