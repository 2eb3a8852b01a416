title: GatherND panics on a negative index
tags: [cross-run, unreported]
notes: No report was found. The model is valid, and fails another assertion than that of gathernd-batch-mismatch.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3] x, int64[1,1] i) => (float[1] y) {
      y = GatherND (x, i)
    }
inputs:
  x: [1, 2, 3]
  i: [-1]
expect:
  y: [3]
backends: [tract]
bugs:
  - introduced: 0.20.19
    symptom:
      kind: crash
      stage: run
      message: 'assertion failed: index < dim'
