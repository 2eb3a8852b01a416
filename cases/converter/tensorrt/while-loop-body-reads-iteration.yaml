title: The body of a Loop with no trip count cannot read the iteration number
tags: [unreported]
notes: >-
  The importer makes the counter only if there is a trip count, and takes the largest int64 for none. No upstream report
  was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[2] x) => (float[2] y) <bool t = {1}, int64 z = {2}> {
      y = Loop ("", t, x) <body = step (int64 j, bool go, float[2] v) => (bool on, float[2] w) {
        on = Less (j, z)
        w = Neg (v)
      }>
    }
inputs:
  x: [1, 2]
expect:
  y: [-1, -2]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: '(?s)operator: Less .*Node input was not registered'
