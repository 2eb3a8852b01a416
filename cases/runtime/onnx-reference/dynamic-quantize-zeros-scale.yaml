title: DynamicQuantizeLinear of zeros gives a scale of 1/255, not 1
source: https://github.com/onnx/onnx/issues/8437
tags: [quantization]
notes: >-
  The specification left this scale open until the fix, which defines it as 1.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2] x) => (uint8[2] y, float scale, uint8 zero) {
      y, scale, zero = DynamicQuantizeLinear (x)
    }
inputs:
  x: [0, 0]
expect:
  y: [0, 0]
  scale: 1
  zero: 0
backends: [onnx-reference]
bugs:
  - introduced: 1.15.0
    fixed: 1.24.0
    symptom: {kind: value, got: {scale: 0.003921569}}
