title: A local function is run as the standard operator of the same name
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15, "local" : 1]>
    g (float[2] x) => (float[2] y) {
      y = local.Relu (x)
    }
    <domain: "local", opset_import: ["" : 15]>
    Relu (v) => (w) {
      w = Neg (v)
    }
inputs:
  x: [2, -3]
expect:
  y: [-2, 3]
backends: [tract]
bugs:
  - first_seen: 0.19.0
    symptom: {kind: value, got: {y: [2, 0]}}
