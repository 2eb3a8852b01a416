title: Max of float16 is up to 20 times as slow
notes: >-
  Mul with a symbolic batch is slower too. Both were as slow from 0.21.8 to 0.21.13, which is mul-symbolic-batch-slower,
  and were fast in between.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float16[1,32,56,56] x, float16[1,32,56,56] other) => (float16[1,32,56,56] y) {
      y = Max (x, other)
    }
inputs:
  x: {fill: normal}
  other: {fill: normal}
cost: {than: 0.23.3, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.23.5
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 17}
