title: Sigmoid is over twice as slow since it avoids overflow
source: https://github.com/opencv/opencv/pull/23860
notes: >-
  It is the price of a fix for overflow on large negative inputs, which branches on the sign. The input has both signs.
  With a quarter as many elements the cost does not show, probably since the processor learns their order.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,32,56,56] x) => (float[1,32,56,56] y) {
      y = Sigmoid (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.7.0.72, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.8.0.76
    fixed: 4.14.0.94
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 2.4}
