title: QLinearMul cuts off the fraction of its result, so 0.9 becomes 0
source: https://github.com/openvinotoolkit/openvino/pull/30003
notes: >-
  Unspecified: the operator's formula does not say how its result is rounded. onnxruntime, which defines the operator,
  rounds to the nearest, and the source, which would have done so too, was closed unmerged. Llama meets it after
  onnxruntime's `quantize_static` to the QOperator format, where up to half the elements of a product are one step too low.
  QLinearAdd does the same, and in both a result beyond the type's range can wrap around.
tags: [architecture, not-a-bug, quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19, "com.microsoft" : 1]>
    g (uint8[3] a, uint8[3] b) => (uint8[3] y) <float one = {1}, float ten = {10}, uint8 zero = {0}> {
      y = com.microsoft.QLinearMul (a, one, zero, b, one, zero, ten, zero)
    }
inputs:
  a: [3, 7, 7]
  b: [3, 4, 3]
expect:
  y: [1, 3, 2]
backends: [openvino]
bugs:
  - introduced: 2025.0.0
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [3], data: [0, 2, 2]}}}
