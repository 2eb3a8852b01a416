title: A Loop whose result is an output of the model fails an assertion
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/onnxslim/loop-unused-body-input. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1] x, int64 trips) => (float[1] y) <bool go = {1}> {
      y = Loop (trips, go, x) <body = step (int64 i, bool go_in, float[1] before) => (bool go_out, float[1] after) {
        go_out = Identity (go_in)
        after = Neg (before)
      }>
    }
inputs:
  x: [2]
  trips: 3
expect:
  y: [-2]
backends: [opencv]
bugs:
  - symptom: {kind: error, stage: run, message: "fromBuf >= 0 in function 'shareBuffer'"}
