title: SkipLayerNormalization is six times as slow
source: https://github.com/microsoft/onnxruntime/pull/31974
notes: >-
  It is probably the price of the fix for skiplayernorm-large-mean, which came in the same release; the source reworks
  this kernel. onnxruntime fuses each residual Add and its LayerNormalization into this operator, so a model that does
  not name it is slower too. The kernel of layernorm-slower is another, and was mended in that release.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[1,128,768] x, float[1,128,768] skip, float[768] scale) => (float[1,128,768] y) {
      y = com.microsoft.SkipLayerNormalization <epsilon = 1e-5> (x, skip, scale)
    }
inputs:
  x: {fill: normal}
  skip: {fill: normal}
  scale: {fill: normal}
cost: {than: 1.29.0, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.30.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 6}
