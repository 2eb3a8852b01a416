title: Gemm with a symbolic batch is twice as slow
source: https://github.com/sonos/tract/issues/1803
notes: >-
  The report is of small fully connected networks, which became slower in two steps from 0.21.8 on.
tags: [dynamic-shape]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n,256] x) => (float[n,300] y) <int64[2] w_shape = {300, 256}> {
      w = ConstantOfShape <value = float[1] {0.01}> (w_shape)
      y = Gemm <transB = 1> (x, w)
    }
inputs:
  x: {shape: [200, 256], fill: normal}
cost: {than: 0.21.7, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.8
    fixed: 0.22.1
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 2.2}
