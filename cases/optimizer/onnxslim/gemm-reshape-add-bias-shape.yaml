title: An Add after Gemm and Reshape is moved into a Gemm bias that it does not fit
source: https://github.com/inisis/OnnxSlim/pull/211
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[2,2] y) <float[2,4] w = {1, 2, 3, 4, 5, 6, 7, 8}, float[4] b = {1, 1, 1, 1}, float[2] k = {10, 20}, int64[2] s = {2, 2}> {
      m = Gemm (x, w, b)
      r = Reshape (m, s)
      y = Add (r, k)
    }
inputs:
  x: [1, 2]
expect:
  y: [22, 35, 28, 41]
backends: [onnxslim]
bugs:
  - introduced: 0.1.62
    fixed: 0.1.73
    symptom:
      kind: error
      stage: optimize
      message: 'could not be broadcast together with shapes \(4,\) \(2,\)'
