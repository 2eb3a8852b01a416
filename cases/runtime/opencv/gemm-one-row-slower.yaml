title: Gemm of a single row is five times as slow
source: https://github.com/opencv/opencv/pull/23897
notes: >-
  The Gemm layer replaced InnerProduct, and is faster for many rows. The last layer of a classifier has one row for each
  image.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,1024] x) => (float[1,1000] y) <int64[2] w_shape = {1000, 1024}> {
      w = ConstantOfShape <value = float[1] {0.01}> (w_shape)
      y = Gemm <transB = 1> (x, w)
    }
inputs:
  x: {fill: normal}
cost: {than: 4.8.1.78, time: 1.5}
backends: [opencv]
bugs:
  - introduced: 4.9.0.80
    fixed: 5.0.0.93
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 5}
