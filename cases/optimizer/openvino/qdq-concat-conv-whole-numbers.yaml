title: Values that are concatenated and quantized to int8 reach a Conv rounded to whole numbers
notes: >-
  Met by MobileViT after onnxruntime's `quantize_static`, in the convolution that fuses a block's two branches. With uint8,
  or with LP_TRANSFORMS_MODE off, the answer is right. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,1,2] a, float[1,1,1,2] b) => (float[1,2,1,2] y)
    <float quarter = {0.25}, float one = {1}, int8 zero = {0}, int8[2,2,1,1] k = {1, 0, 0, 1}> {
      both = Concat <axis = 1> (a, b)
      q = QuantizeLinear (both, quarter, zero)
      d = DequantizeLinear (q, quarter, zero)
      w = DequantizeLinear (k, one, zero)
      y = Conv <kernel_shape = [1, 1]> (d, w)
    }
inputs:
  a: [0.25, 1.75]
  b: [-0.75, 2.25]
expect:
  y: [0.25, 1.75, -0.75, 2.25]
backends: [openvino]
bugs:
  - first_seen: 2023.1.0
    symptom: {kind: value, got: {y: [0, 2, -1, 2]}}
