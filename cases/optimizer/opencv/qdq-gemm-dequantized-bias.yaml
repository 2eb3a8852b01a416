title: A quantized Gemm whose bias is dequantized too fails an assertion in the importer
notes: >-
  Met by ResNet, MobileNetV3, EfficientNet, ViT, Swin, BERT and GPT-2 after onnxruntime's `quantize_static`.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (int8[1,2] x) => (int8[1,2] y)
    <int8[2,2] w = {1, 2, 3, 4}, int32[2] b = {4, 8}, float[2] scales = {1, 1}, int8[2] zeros = {0, 0},
     int32[2] b_zeros = {0, 0}, float one = {1}, int8 zero = {0}> {
      bias = DequantizeLinear <axis = 0> (b, scales, b_zeros)
      weight = DequantizeLinear <axis = 0> (w, scales, zeros)
      t = DequantizeLinear (x, one, zero)
      product = Gemm <transB = 1> (t, weight, bias)
      y = QuantizeLinear (product, one, zero)
    }
inputs:
  x: {shape: [1, 2], data: [0, 3]}
backends: [opencv]
bugs:
  - first_seen: 5.0.0.93
    symptom:
      kind: error
      stage: load
      message: bufidx >= [\d, ]* in function 'argTensor'
