title: QLinearConv demands that input and weights have one type
source: https://github.com/sonos/tract/issues/2174
tags: [quantization]
notes: The report reaches the same type rule through ConvInteger, which the same release mends.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (uint8[1,1,3] x) => (uint8[1,1,2] y)
    <int8[1,1,2] w = {1, -2}, uint8 a = {3}, int8 c = {0}, float s = {0.5}, float t = {0.25}, uint8 o = {128}>
    {
      y = QLinearConv(x, s, a, w, s, c, t, o)
    }
inputs:
  x: [2, 9, 16]
expect:
  y: [115, 108]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    fixed: 0.23.9
    symptom:
      kind: error
      stage: analyse
      message: '(?s)inputs\[3\]\.datum_type.*Impossible to unify U8 with I8'
