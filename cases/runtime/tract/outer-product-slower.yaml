title: MatMul with an inner size of 1 is 200 times as slow
source:
  - https://github.com/sonos/tract/issues/1095
  - https://github.com/sonos/tract/commit/3038085601cc47f210cf420a1eb4844155598846
notes: >-
  Since 0.20 each product is an Einsum, and one with no axis to sum over was left to the reference evaluator. The report
  is of a whole network, and that this is its cause is inferred: it has depthwise ConvTransposes, which are such
  products and are 20 times as slow, and it was faster with the commits of 0.20.5.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[128,1] x, float[1,128] z) => (float[128,128] y) {
      y = MatMul (x, z)
    }
inputs:
  x: {fill: normal}
  z: {fill: normal}
cost: {than: 0.19.15, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.20.3
    fixed: 0.20.5
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 190}
