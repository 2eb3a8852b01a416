title: A 3 by 3 Conv takes over twice the memory since it has Winograd kernels
source: https://github.com/opencv/opencv/issues/24134
notes: >-
  It is a trade-off for speed, which enableWinograd turns off. The transformed weights have 64 elements for each 9, and
  the model's own are kept too.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,512,14,14] x) => (float[1,512,14,14] y) <int64[4] w_shape = {512, 512, 3, 3}> {
      w = ConstantOfShape <value = float[1] {0.001}> (w_shape)
      y = Conv <kernel_shape = [3,3], pads = [1,1,1,1]> (x, w)
    }
inputs:
  x: {fill: normal}
tolerance: {atol: 0.0001}
cost: {than: 4.6.0.66, memory: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.7.0.72
    fixed: 5.0.0.93
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: memory, times: 2.7}
