title: Pad of an NHWC image is several times as slow in the new engine
notes: >-
  Models from TensorFlow pad in this way before a strided Conv. The last axis is short, and is not padded. Pad has
  another kernel than conv-grouped-slower and convtranspose-depthwise-slower.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,160,160,1] x) => (float[1,161,161,1] y) <int64[8] pads = {0,0,0,0, 0,1,1,0}> {
      y = Pad (x, pads)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.14.0.94, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 4}
