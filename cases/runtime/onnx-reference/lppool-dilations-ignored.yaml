title: LpPool ignores its dilations
source: https://github.com/onnx/onnx/pull/5250
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (double[1,1,1,3] x) => (double[1,1,1,1] y) {
      y = LpPool <kernel_shape = [1, 2], dilations = [1, 2], strides = [1, 1], p = 2> (x)
    }
inputs:
  x: [3, 100, 4]
expect:
  y: [5]
backends: [onnx-reference]
bugs:
  - introduced: 1.14.0
    fixed: 1.15.0
    symptom: {kind: shape, got: {y: {shape: [1, 1, 1, 2], data: [100.04499, 100.07997]}}}
