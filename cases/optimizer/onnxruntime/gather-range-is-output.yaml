title: Rewriting a Gather over Range to a Slice removes the Range although it is a graph output
notes: >-
  Hunted from optimizer/onnxruntime/gather-negative-range. The fault of gather-negative-range is in the bounds of the
  Slice. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[3] x, int64 a, int64 b) => (float[?] y, int64[?] r) <int64 one = {1}> {
      r = Range (a, b, one)
      y = Gather (x, r)
    }
inputs:
  x: [10, 20, 30]
  a: 1
  b: 3
expect:
  y: {shape: [2], data: [20, 30]}
  r: {shape: [2], data: [1, 2]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.31.0
    symptom:
      - {kind: dtype, got: {r: {value: null}}}
      - {kind: error, stage: build, message: 'Failed to find node output or a constant initializer producing output: r'}
