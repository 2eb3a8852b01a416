title: ReduceMean over all axes is over ten times as slow
notes: >-
  The cause is not known. This model was also slow from 0.21.6 to 0.21.9, which is reducemean-leading-axes-slower.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,32,56,56] x) => (float[1,1,1,1] y) {
      y = ReduceMean (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 0.23.8, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.23.9
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 13}
