title: LSTM is four times as slow in the new engine
notes: >-
  5.0 has a new LSTM layer. The same model is also slow in 4.12 and 4.13, which is lrn-slower.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[32,8,64] x) => (float[32,1,8,64] y)
      <int64[3] w_shape = {1, 256, 64}, int64[3] r_shape = {1, 256, 64}, int64[2] b_shape = {1, 512}> {
      w = ConstantOfShape <value = float[1] {0.01}> (w_shape)
      r = ConstantOfShape <value = float[1] {-0.02}> (r_shape)
      b = ConstantOfShape <value = float[1] {0.1}> (b_shape)
      y = LSTM <hidden_size = 64> (x, w, r, b)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.14.0.94, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 3.7}
