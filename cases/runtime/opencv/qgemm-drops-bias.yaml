title: QGemm leaves out its bias
notes: >-
  Met by MobileNetV3, DenseNet, ShuffleNet V2, PoolFormer, XCiT and ALBERT after onnxruntime's `quantize_static` to the
  QOperator format. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19, "com.microsoft" : 1]>
    g (uint8[1,2] x) => (uint8[1,2] y)
    <float one = {1}, uint8 zero = {0}, int8[2,2] w = {1, 0, 0, 1}, int8 w_zero = {0}, int32[2] bias = {10, 20}> {
      y = com.microsoft.QGemm <transB = 1> (x, one, zero, w, one, w_zero, bias, one, zero)
    }
inputs:
  x: [4, 8]
expect:
  y: [14, 28]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 2], data: [4, 8]}}}
