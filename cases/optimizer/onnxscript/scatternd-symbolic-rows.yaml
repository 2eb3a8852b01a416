title: The rule that removes a ScatterND over every row raises when the number of rows is symbolic
notes: >-
  Hunted from optimizer/onnxscript/scatternd-reduction-dropped. The fault of scatternd-reduction-dropped is that the
  same rule ignores the reduction. No report was found.
tags: [dynamic-shape, hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[N] x, float[N] u) => (float[N] y) <int64[2,1] i = {1, 0}> {
      y = ScatterND (x, i, u)
    }
inputs:
  x: {shape: [2], data: [1, 2]}
  u: {shape: [2], data: [10, 20]}
expect:
  y: {shape: [2], data: [20, 10]}
backends: [onnxscript]
bugs:
  - symptom:
      kind: error
      stage: optimize
      message: '''SymbolicDim'' object cannot be interpreted as an integer'
