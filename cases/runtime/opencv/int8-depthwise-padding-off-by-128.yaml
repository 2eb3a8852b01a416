title: A quantized depthwise Conv on int8 pads with a value that is 128 away from the zero point
tags: [quantization, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (int8[1,2,1,2] q) => (int8[1,2,1,3] y) <float s = {1}, int8 z = {0}, int8[2,1,1,2] k = {1, 2, 3, 4}> {
      d = DequantizeLinear (q, s, z)
      w = DequantizeLinear (k, s, z)
      t = Conv <group = 2, kernel_shape = [1, 2], pads = [0, 1, 0, 1]> (d, w)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  q: [1, 2, 3, 4]
expect:
  y: [2, 5, 2, 12, 25, 12]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    platforms: [x86_64]
    varies: Only a processor with AVX2 takes the faulty path.
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 2, 1, 3], data: [-126, 5, -128, -128, 25, -128]}}}
