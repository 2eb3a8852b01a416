title: PRelu is 18 times as slow since it handles infinities
source: https://github.com/microsoft/onnxruntime/pull/28743
notes: >-
  It is the price of the fix for prelu-infinity. The same pull request brought layernorm-slower, by a change to another
  kernel, which has since been mended while this one has not.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,32,56,56] x, float[32,1,1] slope) => (float[1,32,56,56] y) {
      y = PRelu (x, slope)
    }
inputs:
  x: {fill: normal}
  slope: {fill: normal}
cost: {than: 1.26.0, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.27.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 18}
