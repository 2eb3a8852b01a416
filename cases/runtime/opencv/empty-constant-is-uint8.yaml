title: An empty initializer becomes uint8 whatever its type, so a Concat with it fails
tags: [unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (int64[2] x) => (int64[2] y) <int64[0] c = {}> {
      y = Concat <axis = 0> (c, x)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: error, stage: run, message: 'inputs\[i\] == inputs\[0\]'}
