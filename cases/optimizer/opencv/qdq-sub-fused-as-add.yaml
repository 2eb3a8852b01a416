title: A Sub between DequantizeLinear and QuantizeLinear adds its operands
notes: >-
  Met by PoolFormer after onnxruntime's `quantize_static`, where each block subtracts its input from the pooled one. Div and
  Max give the sum too, and only Add and Mul are right. In qdq-add-per-axis-scale the operator is right and the scale is
  wrong. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[1,2] a, int8[1,2] b) => (int8[1,2] y) <float one = {1}, int8 zero = {0}> {
      left = DequantizeLinear (a, one, zero)
      right = DequantizeLinear (b, one, zero)
      difference = Sub (left, right)
      y = QuantizeLinear (difference, one, zero)
    }
inputs:
  a: [10, 20]
  b: [1, 2]
expect:
  y: [9, 18]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 2], data: [11, 22]}}}
