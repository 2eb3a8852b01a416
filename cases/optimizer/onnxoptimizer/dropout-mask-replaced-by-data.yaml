title: Removing Dropout wires the readers of its mask to the data
source: https://github.com/onnx/optimizer/issues/40
tags: [cross-run]
model:
  onnx: |
    <ir_version: 6, opset_import: ["" : 11]>
    g (float[2] x) => (float[2] y) {
      d, m = Dropout <ratio = 0.0> (x)
      y = Where (m, d, d)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [onnxoptimizer]
bugs:
  - symptom:
      kind: invalid-model
      stage: check
      message: 'Where.*unsupported type: tensor\(float\)'
