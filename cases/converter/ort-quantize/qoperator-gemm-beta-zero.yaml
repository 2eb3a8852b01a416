title: The bias of a Gemm with beta=0 is divided by a scale of 0, and swamps the product
notes: >-
  No report was found. The bias scale is the product of the input scale, the weight scale and beta. In
  float16-bias-scale-underflows that product is too small for its type; gemm-transposed-weight-info is a fault of
  dynamic quantization, which leaves the bias alone. From 1.32.0, quantization/base_quantizer.py zeroes such a bias.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1, 0, 0, 1}, float[2] b = {5, 7}> {
      y = Gemm <beta = 0.0> (x, w, b)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends:
  - ort-quantize: {mode: static, quant_format: QOperator, activation_type: QUInt8, weight_type: QUInt8, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    platforms: [x86_64]
    symptom: {kind: value, got: {y: [0, 0]}}
