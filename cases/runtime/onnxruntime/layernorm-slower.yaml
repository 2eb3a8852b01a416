title: LayerNormalization is six times as slow with Welford's variance
source:
  - https://github.com/microsoft/onnxruntime/pull/28743
  - https://github.com/microsoft/onnxruntime/pull/31973
notes: >-
  It is the price of the fix for layernorm-large-mean. The review of that fix warned of a cost, and a vectorized kernel
  won it back.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,128,768] x, float[768] scale, float[768] bias) => (float[1,128,768] y) {
      y = LayerNormalization (x, scale, bias)
    }
inputs:
  x: {fill: normal}
  scale: {fill: normal}
  bias: {fill: normal}
cost: {than: 1.26.0, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.27.0
    fixed: 1.30.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 5.7}
