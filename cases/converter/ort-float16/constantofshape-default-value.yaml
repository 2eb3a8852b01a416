title: A ConstantOfShape with no value attribute still gives float32, but is declared float16
notes: >-
  No report was found. From 1.31.0, transformers/float16.py gives it a float16 zero.
tags: [unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[n] x) => (float[n] y) {
      size = Shape (x)
      zeros = ConstantOfShape (size)
      y = Sub (zeros, x)
    }
inputs:
  x: [1, 2]
expect:
  y: [-1, -2]
backends:
  - ort-float16: {keep_io_types: true}
bugs:
  - first_seen: 1.16.1
    fixed: 1.31.0
    symptom: {kind: invalid-model, message: 'ConstantOfShape.*elem type differs'}
