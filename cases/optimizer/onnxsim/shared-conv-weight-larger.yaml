title: A Conv weight that three branches share is copied for each, to fold a scale into it
notes: >-
  A detector applies one head to each level of its pyramid, with a scale for each level. It is the price of a new
  fusion, which saves a Mul on each branch.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,64,8,8] p3, float[1,64,4,4] p4, float[1,64,2,2] p5)
      => (float[1,4,8,8] y3, float[1,4,4,4] y4, float[1,4,2,2] y5) <int64[4] w_shape = {4, 64, 3, 3}, float scale3 = {0.9}, float scale4 = {1.1}, float scale5 = {1.3}> {
      w = ConstantOfShape <value = float[1] {0.01}> (w_shape)
      c3 = Conv <pads = [1,1,1,1]> (p3, w)
      y3 = Mul (c3, scale3)
      c4 = Conv <pads = [1,1,1,1]> (p4, w)
      y4 = Mul (c4, scale4)
      c5 = Conv <pads = [1,1,1,1]> (p5, w)
      y5 = Mul (c5, scale5)
    }
inputs:
  p3: {fill: normal}
  p4: {fill: normal}
  p5: {fill: normal}
cost: {than: 0.7.0, size: 1.5}
backends: [onnxsim]
bugs:
  - introduced: 0.7.1
    symptom: {kind: size, times: 2.9}
