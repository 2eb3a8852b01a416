title: Sorting the graph recurses without end when a branch of an If calls a local function
notes: >-
  Hunted from converter/onnx-inline/call-inside-a-branch. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "local" : 1]>
    g (bool c, float[1] x) => (float[1] y) {
      y = If (c) <then_branch = t () => (float[1] p) { p = local.Twice (x) },
                  else_branch = e () => (float[1] q) { q = Neg (x) }>
    }
    <domain: "local", opset_import: ["" : 17]>
    Twice (a) => (b) {
      b = Add (a, a)
    }
inputs:
  c: true
  x: [3]
expect:
  y: [6]
backends: [onnxslim]
bugs:
  - first_seen: 0.1.98
    symptom:
      kind: error
      stage: optimize
      message: 'maximum recursion depth exceeded'
