title: Reshape copies a size of 0 from its input although `allowzero` is set
source: https://github.com/apache/tvm/issues/20151
tags: [cross-run]
notes: >-
  The ten elements that it gives come from an empty input, so their values vary.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[0,2,5] x) => (float[5,0] y) <int64[2] shape = {5, 0}> {
      y = Reshape <allowzero = 1> (x, shape)
    }
inputs:
  x: []
expect:
  y: []
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [5, 2]}}}
