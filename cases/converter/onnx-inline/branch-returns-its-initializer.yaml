title: The inliner gives two names to an initializer that a branch returns
source: https://github.com/onnx/onnx/issues/5816
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "local" : 1]>
    g (bool reset, float[2] x) => (float[2] y) { y = local.Choose (reset, x) }
    <domain: "local", opset_import: ["" : 17]>
    Choose (c, a) => (b) {
      b = If (c) <
        then_branch = fixed () => (float[2] preset) <float[2] preset = {5, 6}> {},
        else_branch = kept () => (float[2] k) { k = Identity (a) }>
    }
inputs:
  reset: true
  x: [1, 3]
expect:
  y: [5, 6]
backends: [onnx-inline]
bugs:
  - first_seen: 1.16.1
    fixed: 1.24.0
    symptom: {kind: invalid-model, message: "Graph output 'preset__[0-9_]+' is not an output of any node"}
