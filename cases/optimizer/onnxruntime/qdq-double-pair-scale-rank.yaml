title: Merging two Q/DQ pairs turns the scalar scale into a vector, which the fused pool rejects
source: https://github.com/microsoft/onnxruntime/pull/28057
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,2] x) => (uint8[1,1,1] y) <float a = {0.5}, float b = {0.25}, uint8 z = {0}> {
      q = QuantizeLinear (x, a, z)
      d = DequantizeLinear (q, a, z)
      r = QuantizeLinear (d, b, z)
      e = DequantizeLinear (r, b, z)
      p = AveragePool <kernel_shape = [2]> (e)
      y = QuantizeLinear (p, b, z)
    }
inputs:
  x: [1, 3]
expect:
  y: [8]
backends: [onnxruntime]
bugs:
  - introduced: 1.23.0
    fixed: 1.26.0
    symptom:
      kind: error
      stage: build
      message: 'QLinearAveragePool.*Scale and Zero-point must be a scalar'
