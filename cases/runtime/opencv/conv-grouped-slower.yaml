title: Conv with few channels in each group is eight times as slow in the new engine
source: https://github.com/opencv/opencv/pull/28585
notes: >-
  It is a trade-off: the new engine holds channels in blocks. A Conv with one or three input channels, or one output
  channel, is two to four times as slow too.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,32,28,28] x) => (float[1,64,28,28] y) <int64[4] w_shape = {64, 1, 3, 3}> {
      w = ConstantOfShape <value = float[1] {0.1}> (w_shape)
      y = Conv <group = 32, kernel_shape = [3,3], pads = [1,1,1,1]> (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.14.0.94, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 8}
