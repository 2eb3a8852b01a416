title: Mul that broadcasts over a short last axis is three times as slow
source: https://github.com/opencv/opencv/pull/25630
notes: >-
  This is how an NHWC image is normalized. The release rewrote the loop of every elementwise operator that broadcasts,
  to run it on several threads.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,96,96,3] x) => (float[1,96,96,3] y) <float[3] scale = {4.37, 4.46, 4.44}> {
      y = Mul (x, scale)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.10.0.84, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.11.0.86
    fixed: 5.1.0.95
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 3.3}
