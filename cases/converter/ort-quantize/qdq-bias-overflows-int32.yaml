title: With tiny weights, the QDQ quantizer gives the bias a scale at which it does not fit int32
source: https://github.com/microsoft/onnxruntime/pull/22020
notes: >-
  MobileNetV2 meets it with 16-bit weights per channel: https://github.com/microsoft/onnxruntime/issues/21000.
tags: [architecture, quantization]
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
  - ort-quantize: {mode: static, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.15.0
    fixed: 1.20.1
    symptom: {kind: value, got: {y: [0, 0]}}
