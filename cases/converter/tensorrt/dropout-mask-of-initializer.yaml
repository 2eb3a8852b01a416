title: Dropout with a mask output fails to parse when its input is an initializer
tags: [unreported]
notes: >-
  The importer makes the mask from its input without first turning weights into a tensor. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[2] x) => (float[2] y, bool[2] z) <float[2] w = {1, 2}> {
      d, z = Dropout (w)
      y = Add (x, d)
    }
inputs:
  x: [1, 1]
expect:
  y: [2, 3]
  z: [true, true]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'operator: Dropout \(parseNode\): INVALID_NODE'
