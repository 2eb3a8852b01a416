title: AveragePool with ceil_mode and count_include_pad is ten times as slow
source: https://github.com/microsoft/onnxruntime/pull/29629
notes: >-
  It is the price of the fix for avgpool11-ceil-divisor, which sends every such pool to a scalar loop. Here no window
  hangs over the edge, so the fast kernel was right.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,64,57,57] x) => (float[1,64,28,28] y) {
      y = AveragePool <kernel_shape = [3,3], strides = [2,2], ceil_mode = 1, count_include_pad = 1> (x)
    }
inputs:
  x: {fill: normal}
cost: {than: 1.28.0, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.29.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 11}
