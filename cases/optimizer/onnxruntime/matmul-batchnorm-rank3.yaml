title: A rank-3 MatMul and a BatchNormalization are fused to Gemm, which takes only matrices
source: https://github.com/microsoft/onnxruntime/pull/22762
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[1,2,2] x) => (float[1,2,2] y)
      <float[2,2] w = {1,2,3,4}, float[2] s = {1,2}, float[2] b = {0,1}, float[2] m = {1,0}, float[2] v = {1,4}> {
      t = MatMul (x, w)
      y = BatchNormalization <epsilon = 0.0> (t, s, b, m, v)
    }
inputs:
  x: [1, 0, 0, 1]
expect:
  y: [0, 1, 4, 5]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    fixed: 1.21.0
    symptom:
      kind: error
      stage: build
      message: 'MatMulBnFusion_Gemm.*does not have rank 2'
