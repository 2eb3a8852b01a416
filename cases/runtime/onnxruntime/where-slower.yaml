title: Where is up to 20 times as slow
notes: >-
  It is as slow as before 1.21.0, and the cause is not known. The mask is random. The ratio is about 4 for a mask that
  is broadcast, with a scalar as the other value.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (bool[128,768] keep, float[128,768] x, float[128,768] other) => (float[128,768] y) {
      y = Where (keep, x, other)
    }
inputs:
  keep: {fill: uniform}
  x: {fill: normal}
  other: {fill: normal}
cost: {than: 1.31.1, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.32.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 19}
