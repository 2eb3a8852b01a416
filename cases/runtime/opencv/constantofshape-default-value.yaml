title: ConstantOfShape with no `value` fails an assertion
tags: [unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[n,2] x) => (float[n,2] y) {
      s = Shape (x)
      z = ConstantOfShape (s)
      y = Add (x, z)
    }
calls:
  - inputs:
      x: {shape: [1, 2], data: [1, 2]}
    expect:
      y: {shape: [1, 2], data: [1, 2]}
  - inputs:
      x: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
    expect:
      y: {shape: [3, 2], data: [1, 2, 3, 4, 5, 6]}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: error, stage: run, message: 'blobs\.size\(\) == 1'}
