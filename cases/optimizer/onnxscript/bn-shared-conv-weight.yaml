title: Folding BatchNormalization into two Convs that share a weight orphans the weight
source: https://github.com/microsoft/onnxscript/pull/2883
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,2] a, float[1,1,2] b) => (float[1,1,2] y) <float[1,1,1] w = {3}, float[1] cb = {1}, float[1] s = {2}, float[1] o = {1}, float[1] mu = {0}, float[1] v = {1}> {
      ca = Conv (a, w, cb)
      na = BatchNormalization <epsilon = 0.0> (ca, s, o, mu, v)
      cc = Conv (b, w, cb)
      nb = BatchNormalization <epsilon = 0.0> (cc, s, o, mu, v)
      y = Add (na, nb)
    }
inputs:
  a: [1, 2]
  b: [3, 5]
expect:
  y: [30, 48]
backends: [onnxscript]
bugs:
  - introduced: 0.6.0
    fixed: 0.7.0
    symptom:
      kind: invalid-model
      stage: check
      message: 'is not a graph input|topologically'
