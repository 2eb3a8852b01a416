title: Inlining an If whose branch returns an initializer leaves its result undefined
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1] x) => (float[1] y) <bool c = {1}> {
      k = If (c) <then_branch = t () => (float[1] p) <float[1] p = {7}> { }, else_branch = e () => (float[1] q) { q = Neg (x) }>
      y = Add (x, k)
    }
inputs:
  x: [1]
expect:
  y: [8]
backends: [onnxslim]
bugs:
  - symptom:
      kind: invalid-model
      stage: check
      message: '(?s)input ''k'' of node.*is not output of any previous nodes'
