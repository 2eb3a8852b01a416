title: A quantized AveragePool that counts its padding pads with the integer 0, and not with the zero point
notes: >-
  Met by Res2Net after onnxruntime's `quantize_static`, in the blocks that halve the image. The pool is moved in front of
  the dequantization, so each padded element stands for 128 here. With a zero point of 0, without `count_include_pad`, or
  with LP_TRANSFORMS_MODE off, the answer is right. No report was found.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float[1,1,1,2] x) => (float[1,1,1,3] y) <float one = {1}, int8 zero = {-128}> {
      q = QuantizeLinear (x, one, zero)
      d = DequantizeLinear (q, one, zero)
      y = AveragePool <kernel_shape = [1, 2], pads = [0, 1, 0, 1], count_include_pad = 1> (d)
    }
inputs:
  x: [4, 8]
expect:
  y: [2, 6, 4]
backends: [openvino]
bugs:
  - introduced: 2025.1.0
    symptom: {kind: value, got: {y: [66, 6, 68]}}
