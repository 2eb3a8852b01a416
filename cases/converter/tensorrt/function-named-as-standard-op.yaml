title: A local function named like a standard operator is replaced by that operator
tags: [unreported]
notes: >-
  The parser looks a node up by its name, without its domain. In nested-function-loses-attribute it finds the function
  and misreads an attribute. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16, "local" : 1]>
    g (float[2] x) => (float[4] y) {
      y = local.Relu (x)
    }
    <domain: "local", opset_import: ["" : 16, "local" : 1]>
    Relu (v) => (o) {
      o = Concat <axis = 0> (v, v)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2, 1, 2]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2]}}}
