title: The int8-to-uint8 rewrite changes the zero point but leaves output_dtype=INT8
source: https://github.com/microsoft/onnxruntime/issues/25526
tags: [quantization]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[3] x) => (float[3] y) <float s = {0.25}, int8 z = {0}> {
      q = QuantizeLinear <output_dtype = 3> (x, s, z)
      y = DequantizeLinear (q, s, z)
    }
inputs:
  x: [-1.3, 0.6, 100]
expect:
  y: [-1.25, 0.5, 31.75]
backends: [onnxruntime]
bugs:
  - introduced: 1.18.0
    platforms: [x86_64]
    symptom:
      kind: error
      stage: build
      message: 'output_dtype INT8 does not match y_zero_point type UINT8'
