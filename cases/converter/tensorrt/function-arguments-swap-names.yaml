title: A local function whose arguments have its parameter names, swapped, gets one of them twice
tags: [unreported]
notes: >-
  A parameter seems to hide the outer tensor of its name before the next argument is looked up. The faults of
  function-named-as-standard-op and nested-function-loses-attribute are in finding the function and its attributes. No
  upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16, "local" : 1]>
    g (float[1] a, float[2] e) => (float[3] y) {
      y = local.join (e, a)
    }
    <domain: "local", opset_import: ["" : 16, "local" : 1]>
    join (a, e) => (o) {
      o = Concat <axis = 0> (a, e)
    }
inputs:
  a: [1]
  e: [2, 3]
expect:
  y: [2, 3, 1]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [4]}}}
