title: LayerNormalization of float16 is over twice as slow
source: https://github.com/microsoft/onnxruntime/pull/32715
notes: >-
  SimplifiedLayerNormalization, which is the RMS norm, is slower too. The ratio is 2.7 up to 1.26.0, and the change
  behind layernorm-slower then doubles it. A vectorized kernel mends both.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float16[1,128,768] x, float16[768] scale) => (float16[1,128,768] y) {
      y = LayerNormalization (x, scale)
    }
inputs:
  x: {fill: normal}
  scale: {fill: normal}
cost: {than: 1.23.2, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.24.1
    fixed: 1.31.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 5.8}
