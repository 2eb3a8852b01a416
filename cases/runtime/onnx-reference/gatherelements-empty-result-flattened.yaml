title: GatherElements with no indices returns a vector, not the shape of the indices
source: https://github.com/onnx/onnx/pull/8298
notes: >-
  The same shortcut as in gather-no-indices-drops-axes, in another kernel and with its own fix.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x, int64[2,0] at) => (float[2,0] y) {
      y = GatherElements <axis = 1> (x, at)
    }
inputs:
  x: [1, 2, 3, 4]
  at: {shape: [2, 0], data: []}
expect:
  y: {shape: [2, 0], data: []}
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.23.0
    symptom: {kind: shape, got: {y: {shape: [0], data: []}}}
