title: An attribute that one local function hands on to another is read as zero
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 16, "local" : 1]>
    g (float[2,1] x) => (float[2,2] y) {
      y = local.outer <a = 1> (x)
    }
    <domain: "local", opset_import: ["" : 16, "local" : 1]>
    outer <a> (v) => (o) {
      o = local.inner <e: int = @a> (v)
    }
    <domain: "local", opset_import: ["" : 16, "local" : 1]>
    inner <e> (w) => (p) {
      p = Concat <axis: int = @e> (w, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 1, 2, 2]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [4, 1]}}}
