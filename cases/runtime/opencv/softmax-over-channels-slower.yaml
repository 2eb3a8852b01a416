title: Softmax over the channels of an image is seven times as slow
source: https://github.com/opencv/opencv/pull/24466
notes: >-
  It is a trade-off: the new kernel is much faster over the last axis, and the benchmarks in its pull request show the
  loss over other axes. Segmentation models end in this Softmax.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,21,64,64] x) => (float[1,21,64,64] y) {
      y = Softmax <axis = 1> (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.8.1.78, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.9.0.80
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 7.5}
