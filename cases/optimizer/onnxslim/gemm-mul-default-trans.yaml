title: The Gemm+Mul fusion reads transA without its default
source: https://github.com/inisis/OnnxSlim/pull/317
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[1,2,2] y) <float[2,2] w = {1, 2, 3, 4}, float[2] k = {2, 3}, int64[3] s = {1, 2, 2}> {
      m = Gemm <transB = 1> (x, w)
      r = Reshape (m, s)
      y = Mul (r, k)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [10, 33, 22, 75]
backends: [onnxslim]
bugs:
  - introduced: 0.1.62
    fixed: 0.1.94
    symptom:
      kind: error
      stage: optimize
      message: 'KeyError: ''transA'''
