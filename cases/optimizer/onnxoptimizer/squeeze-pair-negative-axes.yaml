title: Two Squeezes are merged without normalizing their negative axes
source: https://github.com/onnx/optimizer/pull/293
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,1,1] x) => (float[2] y) <int64[1] a = {-1}> {
      t = Squeeze (x, a)
      y = Squeeze (t, a)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends:
  - onnxoptimizer: {passes: [fuse_consecutive_squeezes]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    symptom:
      kind: invalid-model
      stage: check
      message: 'Dimension of input 0 must be 1 instead of 2'
  - target: onnxsim
    introduced: 0.4.1
    fixed: 0.6.3
    symptom:
      kind: invalid-model
      stage: check
      message: 'Dimension of input 0 must be 1 instead of 2'
