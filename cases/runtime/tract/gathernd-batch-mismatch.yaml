title: GatherND with unequal batch sizes kills the process instead of raising an error
tags: [cross-run, unreported]
notes: >-
  The specification requires equal batch sizes. The panic cannot unwind through the C API. There is no `introduced`:
  releases before 0.20.19 raise only because their shape rule for GatherND is wrong. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[A,1] x, int64[B,1] i) => (float[?] y) {
      y = GatherND <batch_dims = 1> (x, i)
    }
inputs:
  x: {shape: [3, 1], data: [1, 2, 3]}
  i: {shape: [2, 1], data: [0, 0]}
raises: 'GatherN[Dd]'
backends: [tract]
bugs:
  - introduced: 0.20.19
    symptom:
      kind: crash
      stage: run
      message: 'gather_nd\.rs:[\d:]+\s+assertion `left == right` failed'
