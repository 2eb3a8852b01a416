title: No shape is inferred after a node that reads an initializer which is not also an input
source:
  - https://github.com/onnx/onnx/issues/2322
  - https://github.com/onnx/onnx/pull/2901
tags: [variant]
notes: >-
  The bug of slice-steps-from-initializer: such an initializer was given no type or shape.
model:
  onnx: |
    <ir_version: 4, opset_import: ["" : 9]>
    g (float[1,2] x) => (float[1,1] y) <float[2,1] w = {3, 4}> {
      dot = MatMul (x, w)
      y = Neg (dot)
    }
inputs:
  x: [1, 2]
expect:
  y: [-11]
backends:
  - onnx-infer: {has_shapes: [dot]}
bugs:
  - fixed: 1.8.0
    python: "3.8"
    symptom: {kind: error, message: no whole shape is inferred for dot}
