title: GatherElements reads from the row before for a negative index
source: https://github.com/apache/tvm/issues/20217
notes: >-
  Each converter lacked its own step for negative indices: see gathernd-negative-index, scatternd-negative-index and
  onehot-negative-index.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x, int64[2,1] i) => (float[2,1] y) {
      y = GatherElements <axis = 1> (x, i)
    }
inputs:
  x: [1, 2, 3, 4]
  i: [0, -1]
expect:
  y: [1, 4]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [1, 2]}}
