title: Static quantization turns a Gemm into a MatMul for which it has calibrated no range
source: https://github.com/microsoft/onnxruntime/issues/5319
notes: >-
  The report has ResNet-50.
tags: [architecture, quantization]
model:
  onnx: |
    <ir_version: 4, opset_import: ["" : 9]>
    g (float[1,1,1,2] x) => (float[1,1] y) <float[1,1,1,1] k = {2}, float[1,2] w = {1, 3}, float[1] b = {1}> {
      c = Conv (x, k)
      row = Flatten (c)
      y = Gemm <transB = 1, alpha = 1.0, beta = 1.0> (row, w, b)
    }
inputs:
  x: [1, 3]
expect:
  y: [21]
backends:
  - ort-quantize: {mode: static, tolerance: {rtol: 0.03}}
bugs:
  - fixed: 1.7.0
    python: "3.8"
    requires: [six, "numpy<1.21"]
    symptom: {kind: error, stage: convert, message: Quantization parameters are not specified for param}
