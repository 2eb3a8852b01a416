title: Pow with the exponent 3 is up to 40 times as slow
source: https://github.com/sonos/tract/commit/6a4f61072a4cc5204c801afce90a5cbbe3cf9e2d
notes: >-
  The Cube operator was removed, so each element is now a call of powf. The tanh form of GELU has this Pow.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,128,768] x) => (float[1,128,768] y) <float three = {3}> {
      y = Pow (x, three)
    }
inputs:
  x: {fill: normal}
cost: {than: 0.20.22, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.1
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 33}
