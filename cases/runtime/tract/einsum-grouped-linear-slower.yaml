title: An Einsum that applies one matrix to each group is 370 times as slow
notes: >-
  This is the grouped linear layer of speech enhancement models.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,10,8,32] x) => (float[1,10,8,32] y) <int64[3] w_shape = {8, 32, 32}> {
      w = ConstantOfShape <value = float[1] {0.01}> (w_shape)
      y = Einsum <equation = "btgi,gih->btgh"> (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 0.21.10, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.11
    fixed: 0.21.13
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 370}
