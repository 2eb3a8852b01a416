title: The fused quantized AveragePool divides an overhanging ceil-mode window by the full kernel size
notes: The last window holds two elements and no padding, so its divisor is 2. The float kernel had the same defect until 1.21.0. No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[1,1,4] x) => (int8[1,1,2] y) <float s = {0.5}, int8 z = {0}> {
      d = DequantizeLinear (x, s, z)
      t = AveragePool <kernel_shape = [3], strides = [2], ceil_mode = 1, count_include_pad = 1> (d)
      y = QuantizeLinear (t, s, z)
    }
inputs:
  x: [3, 6, 12, 24]
expect:
  y: [7, 18]
backends: [onnxruntime]
bugs:
  - introduced: 1.16.0
    symptom: {kind: value, got: {y: {dtype: int8, shape: [1, 1, 2], data: [7, 12]}}}
