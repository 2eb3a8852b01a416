title: Folding Pad into Conv ignores Pad's axes input
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,1,2] x) => (float[1,1,2,3] y) <int64[4] p = {0, 0, 1, 1}, int64[2] ax = {2, 3}, float[1,1,1,1] w = {2}> {
      t = Pad <mode = "constant"> (x, p, "", ax)
      y = Conv (t, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [2, 4, 0, 0, 0, 0]
backends: [onnxslim]
bugs:
  - introduced: 0.1.74
    symptom:
      kind: invalid-model
      stage: check
      message: 'Attribute pads has incorrect size'
