title: The body of a Loop with no condition cannot read its condition input
tags: [unreported]
notes: >-
  The importer registers that input only if the Loop has a condition. In while-loop-body-reads-iteration another branch
  leaves out the counter. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[2] x) => (float[2] y) <int64 z = {2}> {
      y = Loop (z, "", x) <body = step (int64 j, bool go, float[2] v) => (bool on, float[2] w) {
        on = Identity (go)
        w = Neg (v)
      }>
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: '(?s)operator: Identity .*Node input was not registered'
