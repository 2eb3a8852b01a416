title: GatherND reads from the row before for a negative index
source: https://github.com/apache/tvm/issues/20217
notes: >-
  Each converter lacked its own step for negative indices: see scatternd-negative-index and onehot-negative-index.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x, int64[1,2] i) => (float[1] y) {
      y = GatherND (x, i)
    }
inputs:
  x: [1, 2, 3, 4]
  i: [1, -1]
expect:
  y: [4]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [2]}}
