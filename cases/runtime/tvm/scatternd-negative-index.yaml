title: ScatterND writes to the row before for a negative index
source: https://github.com/apache/tvm/issues/20217
notes: >-
  Each converter lacked its own step for negative indices: see onehot-negative-index.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x, int64[1,2] i, float[1] u) => (float[2,2] y) {
      y = ScatterND (x, i, u)
    }
inputs:
  x: [1, 2, 3, 4]
  i: [1, -1]
  u: [9]
expect:
  y: [1, 2, 3, 9]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: value, got: {y: [1, 9, 3, 4]}}
