title: Folding BatchNormalization into Conv at opset 12 writes an opset 13 Unsqueeze
source: https://github.com/onnx/optimizer/commit/156fc4d2
notes: 'onnx.reference is no oracle here: before opset 14 its BatchNormalization mixes in the batch''s own statistics.'
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 12]>
    g (float[1,1,2] x) => (float[1,1,2] y) <float[1,1,1] w = {3}, float[1] s = {2}, float[1] o = {5}, float[1] mu = {0}, float[1] v = {1}> {
      c = Conv (x, w)
      y = BatchNormalization <epsilon = 0.0> (c, s, o, mu, v)
    }
inputs:
  x: [1, 2]
expect:
  y: [11, 17]
backends:
  - onnxoptimizer: {passes: [fuse_bn_into_conv]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    introduced: 0.3.9
    fixed: 0.4.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'input size 2 not in range'
  - target: onnxsim
    introduced: 0.4.19
    fixed: 0.4.33
    symptom:
      kind: error
      stage: optimize
      message: 'input size 2 not in range'
