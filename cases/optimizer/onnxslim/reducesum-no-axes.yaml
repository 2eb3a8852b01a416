title: The ReduceSum+Unsqueeze fusion indexes an axes input that was omitted
source: https://github.com/inisis/OnnxSlim/pull/311
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,3] x) => (float[1] y) <int64[1] ax = {0}> {
      r = ReduceSum <keepdims = 0> (x)
      y = Unsqueeze (r, ax)
    }
inputs:
  x: [0, 1, 2, 3, 4, 5]
expect:
  y: [15]
backends: [onnxslim]
bugs:
  - introduced: 0.1.60
    fixed: 0.1.92
    symptom:
      kind: error
      stage: optimize
      message: 'IndexError'
