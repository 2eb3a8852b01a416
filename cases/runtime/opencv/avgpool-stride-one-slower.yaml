title: AveragePool with a stride of 1 is four times as slow
notes: >-
  Most of it is a gain of 5.0 that was lost again: the ratio to 4.14 is about 1.5. The cause is not known.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,8,56,56] x) => (float[1,8,56,56] y) {
      y = AveragePool <kernel_shape = [5,5], pads = [2,2,2,2]> (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 5.0.0.93, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 5.1.0.95
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 4}
