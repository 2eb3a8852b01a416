title: HardSigmoid with a symbolic batch is up to ten times as slow
notes: >-
  tract expands it to products, sums and bounds with scalars, and this release changed how those are evaluated. The
  ratio falls to about 3.5 in 0.21.8.
tags: [dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n,300] x) => (float[n,300] y) {
      y = HardSigmoid (x)
    }
inputs:
  x: {shape: [100, 300], fill: normal}
cost: {than: 0.21.5, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.6
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 8}
