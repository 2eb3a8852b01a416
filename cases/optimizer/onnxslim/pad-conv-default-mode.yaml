title: The Pad+Conv fusion reads Pad's mode without its default
source: https://github.com/inisis/OnnxSlim/pull/212
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,3] x) => (float[1,1,3] y) <int64[6] p = {0,0,1, 0,0,1}, float[1,1,3] w = {1, 10, 100}> {
      t = Pad (x, p)
      y = Conv <pads = [0, 0]> (t, w)
    }
inputs:
  x: [1, 2, 3]
expect:
  y: [210, 321, 32]
backends: [onnxslim]
bugs:
  - introduced: 0.1.43
    fixed: 0.1.73
    symptom:
      kind: error
      stage: optimize
      message: 'KeyError: ''mode'''
