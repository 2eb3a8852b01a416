title: The Conv+BatchNormalization fusion reads epsilon without its default
source: https://github.com/inisis/OnnxSlim/pull/221
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[1,1,2] x) => (float[1,1,2] y) <float[1,1,1] w = {3}, float[1] s = {2}, float[1] o = {5}, float[1] mu = {1}, float[1] v = {4}> {
      c = Conv (x, w)
      y = BatchNormalization (c, s, o, mu, v)
    }
inputs:
  x: [1, 2]
expect:
  y: [6.999997, 9.999994]
backends: [onnxslim]
bugs:
  - fixed: 0.1.75
    symptom:
      kind: error
      stage: optimize
      message: 'KeyError: ''epsilon'''
