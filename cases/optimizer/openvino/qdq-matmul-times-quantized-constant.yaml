title: The quantized result of a MatMul times a quantized constant fails to compile
notes: >-
  Met by Swin V2 after onnxruntime's `quantize_static`, where the attention scores are multiplied by a learned scale.
  MultiplyPartialTransformation asks a node that has no inputs for its first. With an Add in place of the MatMul, or with
  LP_TRANSFORMS_MODE off, the answer is right. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1] a, float[1,1] b) => (float[1,1] y) <float one = {1}, int8 zero = {0}, float[1] four = {4}> {
      product = MatMul (a, b)
      q = QuantizeLinear (product, one, zero)
      d = DequantizeLinear (q, one, zero)
      k = QuantizeLinear (four, one, zero)
      factor = DequantizeLinear (k, one, zero)
      y = Mul (d, factor)
    }
inputs:
  a: [2]
  b: [3]
expect:
  y: [24]
backends: [openvino]
bugs:
  - first_seen: 2024.5.0
    symptom:
      kind: error
      stage: build
      message: MultiplyPartialTransformation[\s\S]*index '0' out of range
