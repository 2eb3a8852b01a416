title: Removing Dropout wires the readers of its mask to the data
source: https://github.com/onnxsim/onnxsim/pull/1295
notes: >-
  The bug of optimizer/onnxoptimizer/dropout-mask-replaced-by-data, in onnxsim's copy of that pass. The source describes
  the fix after the fact.
tags: [variant]
model:
  onnx: |
    <ir_version: 6, opset_import: ["" : 11]>
    g (float[2] x) => (float[2] y) {
      d, m = Dropout <ratio = 0.0> (x)
      y = Where (m, d, d)
    }
inputs:
  x: [3, 5]
expect:
  y: [3, 5]
backends: [onnxsim]
bugs:
  - fixed: 0.7.1
    symptom:
      kind: invalid-model
      stage: check
      message: 'Where.*(elem type differs|condition typestr)'
