title: Relu of an int64 shape hits an internal assertion
tags: [unreported]
notes: >-
  A float Relu builds there, and so does this one where its result is not used as a shape. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[2] x) => (float[?] y) {
      s = Shape (x)
      e = Relu (s)
      y = ConstantOfShape (e)
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 0]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: '!y \|\| y->type\(\) == xtype'
