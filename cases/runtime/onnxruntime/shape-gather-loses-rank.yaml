title: Data propagation turns a size gathered with a one-element index into a scalar, which TopK refuses as K
source: [https://github.com/microsoft/onnxruntime/issues/29072, https://github.com/microsoft/onnxruntime/pull/29084]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[2,3] x, float[n,4] v) => (float[n,?] y, int64[n,?] i) <int64[1] last = {-1}> {
      s = Shape (x)
      k = Gather (s, last)
      y, i = TopK (v, k)
    }
inputs:
  x: {shape: [2, 3], data: [1, 2, 3, 4, 5, 6]}
  v: {shape: [1, 4], data: [1, 2, 3, 4]}
expect:
  y: {shape: [1, 3], data: [4, 3, 2]}
  i: {shape: [1, 3], data: [3, 2, 1]}
backends: [onnxruntime]
bugs:
  - introduced: 1.24.1
    fixed: 1.28.0
    symptom: {kind: error, stage: build, message: 'K input must be a one-dimensional tensor of size 1'}
