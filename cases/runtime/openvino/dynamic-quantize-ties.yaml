title: DynamicQuantizeLinear sends halfway values away from zero
tags: [cross-run, quantization, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[4] x) => (uint8[4] y, float s, uint8 z) {
      y, s, z = DynamicQuantizeLinear (x)
    }
inputs:
  x: [0, 255, 2.5, 4.5]
expect:
  y: [0, 255, 2, 4]
  s: 1
  z: 0
backends: [openvino]
bugs:
  - symptom: {kind: value, got: {y: {dtype: uint8, shape: [4], data: [0, 255, 3, 5]}}}
