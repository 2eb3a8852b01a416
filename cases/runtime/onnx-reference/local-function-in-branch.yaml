title: A branch of an If cannot call a local function of the model
source: https://github.com/onnx/onnx/pull/5817
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "local" : 1]>
    g (bool c, float[2] x) => (float[2] y) {
      y = If (c) <
        then_branch = yes () => (float[2] a) { a = local.Twice (x) },
        else_branch = no () => (float[2] b) { b = Neg (x) }
      >
    }
    <domain: "local", opset_import: ["" : 18]>
    Twice (p) => (q) {
      q = Add (p, p)
    }
inputs:
  c: true
  x: [1, 2]
expect:
  y: [2, 4]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.16.0
    symptom: {kind: error, message: '''Twice'' from domain ''local'' is unknown'}
