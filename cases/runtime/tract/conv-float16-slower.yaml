title: Conv of float16 is 80 times as slow
notes: >-
  This release changed which kernels multiply float16 matrices on x86. MatMul was as slow until 0.21.13, and Conv still
  is.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float16[1,16,16,16] x) => (float16[1,16,14,14] y) <int64[4] w_shape = {16, 16, 3, 3}> {
      w = ConstantOfShape <value = float16[1] {7168}> (w_shape)
      y = Conv (x, w)
    }
inputs:
  x: {fill: normal}
tolerance: {atol: 0.002}
cost: {than: 0.21.7, time: 1.5}
backends: [tract]
bugs:
  - introduced: 0.21.8
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 80}
