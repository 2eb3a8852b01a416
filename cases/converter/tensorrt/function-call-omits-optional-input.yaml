title: A call that omits the last optional input of a local function is called invalid
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16, "local" : 1]>
    g (float[2] x, float a) => (float[2] y) {
      y = local.clip (x, a)
    }
    <domain: "local", opset_import: ["" : 16, "local" : 1]>
    clip (v, lo, hi) => (o) {
      o = Clip (v, lo, hi)
    }
inputs:
  x: [1, 3]
  a: 2
expect:
  y: [2, 3]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'node\.input\(\)\.size\(\) == function\.input\(\)\.size\(\)'
