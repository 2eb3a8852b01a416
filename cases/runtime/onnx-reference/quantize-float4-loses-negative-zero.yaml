title: QuantizeLinear to float4 with no zero point turns negative zero into zero
source: https://github.com/onnx/onnx/pull/8230
tags: [quantization]
model:
  onnx: |
    <ir_version: 11, opset_import: ["" : 23]>
    g (float[2] x) => (float[2] y) <float scale = {1.0}> {
      q = QuantizeLinear <output_dtype = 23> (x, scale)
      y = Cast <to = 1> (q)
    }
inputs:
  x: [-0.0, 1.5]
expect:
  y: [-0.0, 1.5]
tolerance: {signed_zero: true}
backends: [onnx-reference]
bugs:
  - introduced: 1.18.0
    fixed: 1.23.0
    symptom: {kind: value, got: {y: [0, 1.5]}}
