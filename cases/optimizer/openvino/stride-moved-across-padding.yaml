title: The stride of a padded 1x1 Conv is moved to the Conv before it
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/onnxslim/pad-conv-own-pads-dropped, joined to optimizer/tract/conv-stride-padding-downsample.
  The answer is that of a first Conv with stride 2 and a second with stride 1. The second Conv alone is right. No
  report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,3] x) => (float[1,1,3] y) <float[1,1,1] one = {1}, float[1,1,1] two = {2}> {
      first = Conv (x, one)
      y = Conv <pads = [1, 1], strides = [2]> (first, two)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [0, 4, 0]
backends: [openvino]
bugs:
  - symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 4], data: [0, 2, 6, 0]}}}
