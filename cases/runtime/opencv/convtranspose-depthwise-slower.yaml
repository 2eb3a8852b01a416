title: A depthwise ConvTranspose is several times as slow in the new engine
notes: >-
  Models use it to upsample. The ratio falls to 2.6 in 5.1. ConvTranspose has another kernel than that of
  conv-grouped-slower.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,16,20,20] x) => (float[1,16,40,40] y) <int64[4] w_shape = {16, 1, 4, 4}> {
      w = ConstantOfShape <value = float[1] {0.25}> (w_shape)
      y = ConvTranspose <group = 16, kernel_shape = [4,4], strides = [2,2], pads = [1,1,1,1]> (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.14.0.94, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 8}
