title: An empty Optional loses its type attribute
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (bool x) => (bool y) {
      o = Optional <type = float[2]> ()
      h = OptionalHasElement (o)
      y = And (h, x)
    }
inputs:
  x: true
expect:
  y: false
backends: [onnxslim]
bugs:
  - introduced: 0.1.85
    symptom:
      kind: invalid-model
      stage: check
      message: 'either an input or the type attribute'
