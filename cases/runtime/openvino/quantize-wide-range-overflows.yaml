title: QuantizeLinear with the scale of an attention mask sends every value to -128, if a size is symbolic
notes: >-
  Met by BERT after onnxruntime's `quantize_static`: its mask holds 0 and the lowest float32, so the scale is 1.3e36, and
  every token ends up masked. Both ends of the range fit in float32, but the FakeQuantize node multiplies the low end by
  255 before it divides by the width, and that overflows. With a scale of 1e33, or with static sizes, where another kernel
  runs, the answer is right. In quantize-negative-scale the ends of the range are swapped; here they are in order. No report
  was found.
tags: [architecture, dynamic-shape, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[n,3] mask) => (int8[n,3] y) <float scale = {1e36}, int8 zero = {127}> {
      y = QuantizeLinear (mask, scale, zero)
    }
inputs:
  mask: {shape: [1, 3], data: [0, -1e38, -2e38]}
expect:
  y: {shape: [1, 3], data: [127, 27, -73]}
backends: [openvino]
bugs:
  - first_seen: 2023.0.0
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 3], data: [-128, -128, -128]}}}
