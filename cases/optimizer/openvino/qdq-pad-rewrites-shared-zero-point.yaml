title: A quantized Pad changes the zero point of another DequantizeLinear that shares the constant
notes: >-
  Met by ConvBERT with static sizes after onnxruntime's `quantize_static`, which gives several tensors one zero point.
  There the other tensor has another shape, and the model fails to compile with "Argument shapes are inconsistent".
  PadTransformation pads the zero point with 0, and puts the result in place of the constant for all who read it. With a
  second constant of the same value, or with LP_TRANSFORMS_MODE off, the answer is right. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,2] x) => (float[1,3] y) <float one = {1}, int8 zero = {10}, int64[4] pads = {0, 1, 0, 0}> {
      q = QuantizeLinear (x, one, zero)
      d = DequantizeLinear (q, one, zero)
      padded = Pad (d, pads)
      again = QuantizeLinear (padded, one, zero)
      y = DequantizeLinear (again, one, zero)
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 1, 2]
backends: [openvino]
bugs:
  - first_seen: 2023.0.0
    symptom: {kind: value, got: {y: [10, 1, 2]}}
