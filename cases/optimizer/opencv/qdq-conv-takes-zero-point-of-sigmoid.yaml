title: A quantized Conv before a quantized Sigmoid is shifted by the difference between their zero points
notes: >-
  Met by RegNet after onnxruntime's `quantize_static`, in the gates of its squeeze-and-excitation blocks. The Conv and the
  Sigmoid are each right without the other, and together if their results have the same zero point.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (int8[1,1,1,3] x) => (int8[1,1,1,3] y)
    <int8[1,1,1,1] k = {1}, float one = {1}, float step = {0.03125}, int8 zero = {0}, float percent = {0.01},
     int8 lowest = {-128}> {
      d = DequantizeLinear (x, step, zero)
      w = DequantizeLinear (k, one, zero)
      c = Conv <kernel_shape = [1, 1]> (d, w)
      q = QuantizeLinear (c, step, zero)
      t = DequantizeLinear (q, step, zero)
      gate = Sigmoid (t)
      y = QuantizeLinear (gate, percent, lowest)
    }
inputs:
  x: [0, 32, 64]
expect:
  y: [-78, -55, -40]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 1, 1, 3], data: [-126, -123, -116]}}}
