title: Conv takes twice the memory since it keeps a packed copy of its weights
source: https://github.com/opencv/opencv/issues/24134
notes: >-
  It is a trade-off for speed. The report has two causes: turning Winograd off ends conv-winograd-more-memory, and a
  maintainer says that this doubling remains. A 1 by 1 Conv has no Winograd kernel.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2048,1,1] x) => (float[1,4096,1,1] y) <int64[4] w_shape = {4096, 2048, 1, 1}> {
      w = ConstantOfShape <value = float[1] {0.001}> (w_shape)
      y = Conv <kernel_shape = [1,1]> (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.6.0.66, memory: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.7.0.72
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: memory, times: 2}
