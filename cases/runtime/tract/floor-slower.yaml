title: Floor is several times as slow
notes: >-
  It shows in all wheels from 0.21.14 on, in three lines of releases. None of the few commits between 0.21.13 and
  0.21.14 is about Floor, so the cause may be in how the wheels are built.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,8,56,56] x) => (float[1,8,56,56] y) {
      y = Floor (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 0.21.13, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.14
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 6}
