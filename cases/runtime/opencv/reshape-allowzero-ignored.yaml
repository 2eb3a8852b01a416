title: Reshape copies a size from its input for a 0 although `allowzero` is set
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/onnxruntime/reshape-chain-allowzero. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,0,1] x) => (float[0,0,3] y) <int64[3] shape = {0, 0, 3}> {
      y = Reshape <allowzero = 1> (x, shape)
    }
inputs:
  x: []
expect:
  y: []
backends: [opencv]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 0, 3], data: []}}}
