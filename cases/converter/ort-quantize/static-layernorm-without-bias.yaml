title: Static quantization reads the bias of a LayerNormalization that has none
notes: >-
  No report was found. From 1.18.0, quantization/operators/norm.py asks whether there is one.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2] x) => (float[1,2] y) <float[2] g = {1, 2}> {
      y = LayerNormalization (x, g)
    }
inputs:
  x: [1, 2]
expect:
  y: [-1, 2]
backends:
  - ort-quantize: {mode: static, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.17.0
    fixed: 1.18.0
    symptom: {kind: error, stage: convert, message: 'list index .*out of range'}
