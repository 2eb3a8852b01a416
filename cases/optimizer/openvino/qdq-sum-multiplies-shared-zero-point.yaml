title: A quantized ReduceSum multiplies the zero point of another DequantizeLinear that shares the constant
notes: >-
  Met by ResNeSt with static sizes after onnxruntime's `quantize_static`, where split attention sums its branches.
  ReduceSumTransformation multiplies the zero point by the number of terms, and puts the product in place of the constant
  for all who read it. qdq-pad-rewrites-shared-zero-point is the same mistake in the code of another transformation. With a
  second constant of the same value, or with LP_TRANSFORMS_MODE off, the answer is right. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,2,1,1] x, int8[1] other) => (float[1,1,1,1] sum, float[1] y)
    <float one = {1}, int8 zero = {10}, int64[1] channels = {1}> {
      q = QuantizeLinear (x, one, zero)
      d = DequantizeLinear (q, one, zero)
      sum = ReduceSum (d, channels)
      y = DequantizeLinear (other, one, zero)
    }
inputs:
  x: [1, 2]
  other: [15]
expect:
  sum: [3]
  y: [5]
backends: [openvino]
bugs:
  - introduced: 2025.1.0
    symptom: {kind: value, got: {y: [-5]}}
