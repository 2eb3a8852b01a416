title: Two Slices of one axis, written as 1 and -1, are merged as if the axes differed
source: https://github.com/onnx/optimizer/commit/bf1491fc
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,5] x) => (float[1,3] y) <int64[1] one = {1}, int64[1] last = {-1}, int64[1] e = {5}, float[1,4] t> {
      t = Slice (x, one, e, one, one)
      y = Slice (t, one, e, last, one)
    }
inputs:
  x: [1, 2, 3, 4, 5]
expect:
  y: [3, 4, 5]
backends:
  - onnxoptimizer: {passes: [fuse_consecutive_slices]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    introduced: 0.3.8
    fixed: 0.4.2
    symptom:
      kind: error
      stage: run
      message: '''axes'' has duplicates'
  - target: onnxsim
    introduced: 0.4.19
    fixed: 0.4.27
    symptom:
      kind: invalid-model
      stage: check
      message: 'Axis 1 is referred to more than once'
