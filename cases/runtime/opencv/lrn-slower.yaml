title: LRN is 80 times as slow
source: https://github.com/opencv/opencv/issues/28251
notes: >-
  The release has a new IPP, with which cv::pow is ten times as slow; with IPP turned off it is as before. The source
  reports the like of cv::compare. LSTM is four times as slow in the same releases, and is taken for the same bug.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,16,28,28] x) => (float[1,16,28,28] y) {
      y = LRN <size = 5> (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.11.0.86, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.12.0.88
    fixed: 4.14.0.94
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 80}
