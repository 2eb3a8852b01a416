title: With tiny weights, the QOperator quantizer gives the bias a scale at which it does not fit int32
source: https://github.com/microsoft/onnxruntime/pull/25278
notes: >-
  Each quantizer picks its weight scales in its own code, and qdq-bias-overflows-int32 was fixed in the other one alone.
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1e-8, 0, 0, 1e-8}, float[2] b = {5, -4}> {
      y = Gemm (x, w, b)
    }
inputs:
  x: [1, 2]
expect:
  y: [5, -4]
backends:
  - ort-quantize: {mode: static, quant_format: QOperator, activation_type: QUInt8, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.15.0
    fixed: 1.23.0
    symptom: {kind: value, got: {y: [0, 0]}}
