title: Elu of positive values is four times as slow since an update of Eigen
source:
  - https://github.com/microsoft/onnxruntime/issues/26962
  - https://github.com/microsoft/onnxruntime/issues/26293
  - https://github.com/microsoft/onnxruntime/issues/27153
notes: >-
  The reports are of Selu, LRN and int64 MatMul, and one bisects to the update of Eigen. All are slower here too, and
  are taken for one bug. It is partly a trade-off: on an input of both signs, Elu and Selu are over three times as fast
  as before.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,64,56,56] x) => (float[1,64,56,56] y) {
      y = Elu (x)
    }
inputs:
  x: {fill: uniform, range: [0.1, 10]}
cost: {than: 1.20.1, time: 1.5}
backends: [onnxruntime]
bugs:
  - introduced: 1.21.0
    processor: AMD EPYC (family 26, model 2)
    symptom: {kind: time, times: 4.4}
