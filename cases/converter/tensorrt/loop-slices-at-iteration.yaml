title: A Slice at the iteration number of a Loop hits an internal assertion in the builder
tags: [unreported]
notes: >-
  Each slice has one element. Gather at the same place builds. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16]>
    g (float[3] x, float[1] s) => (float[1] y) <int64 z = {3}, bool t = {1}, int64[1] a = {0}, int64[1] o = {1}> {
      y = Loop (z, t, s) <body = step (int64 j, bool go, float[1] v) => (bool on, float[1] w) {
        on = Identity (go)
        e = Unsqueeze (j, a)
        d = Add (e, o)
        p = Slice (x, e, d)
        w = Add (v, p)
      }>
    }
inputs:
  x: [1, 2, 4]
  s: [0]
expect:
  y: [7]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: build
      message: 'newNodeOrder\.size\(\) == g\.nodes\.size\(\)'
