title: Max of float16 is four times as slow since it propagates NaN
source: https://github.com/microsoft/onnxruntime/issues/23337
notes: >-
  It is the price of the fix for max-float16-nan.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float16[1,64,56,56] x) => (float16[1,64,56,56] y) <float16 floor = {0}> {
      y = Max (x, floor)
    }
inputs:
  x: {fill: uniform, range: [0.1, 10]}
cost: {than: 1.19.2, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.20.0
    fixed: 1.32.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 3.8}
