title: MatMul of a batch of single rows by a constant is six times as slow
source: https://github.com/opencv/opencv/pull/24694
notes: >-
  MatMul moved to the kernel of gemm-one-row-slower in the same release, and the two were mended together. This is the
  shape of one step of batched decoding.
tags: [variant, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[32,1,256] x) => (float[32,1,256] y) <int64[2] w_shape = {256, 256}> {
      w = ConstantOfShape <value = float[1] {0.01}> (w_shape)
      y = MatMul (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.8.1.78, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.9.0.80
    fixed: 5.0.0.93
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 6}
