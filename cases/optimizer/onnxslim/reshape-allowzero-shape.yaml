title: Shape inference ignores the allowzero of a Reshape and writes a wrong shape into the model
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[0,2] x) => (float[5,0] y) <int64[2] s = {5, 0}> {
      y = Reshape <allowzero = 1> (x, s)
    }
inputs:
  x: []
expect:
  y: []
backends: [onnxslim]
bugs:
  - symptom:
      kind: invalid-model
      stage: check
      message: 'Reshape.*differ in dimension 1'
