title: A local function named Relu is taken for the standard operator
tags: [hunted, unreported]
notes: >-
  Hunted from optimizer/onnxslim/cse-ignores-domain. The importer ignores the node's domain. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13, "local" : 1]>
    g (float[2] x) => (float[2] y) {
      y = local.Relu (x)
    }
    <domain: "local", opset_import: ["" : 13]>
    Relu (a) => (b) {
      b = Neg (a)
    }
inputs:
  x: [1, -2]
expect:
  y: [-1, 2]
backends: [tvm]
bugs:
  - symptom: {kind: value, got: {y: [1, 0]}}
