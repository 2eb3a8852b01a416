title: Reshape of a constant reads a 0 in its shape as a size, and not as a copy of the input's
source: https://github.com/apache/tvm/pull/20161
notes: >-
  The fault of reshape-allowzero-ignored is the opposite one, on the path for tensors that are not constant.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[2,2] y) <float[2,1,2] a = {1, 2, 3, 4}, int64[2] shape = {0, 2}> {
      r = Reshape (a, shape)
      y = Add (x, r)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [2, 4, 6, 8]
backends: [tvm]
bugs:
  - fixed: 0.27.0
    symptom: {kind: error, stage: convert, message: 'cannot reshape array of size 4 into shape \(0,2\)'}
