title: The fused QKV projection gets an opset 13 Split in an opset 11 model
source: https://github.com/onnx/optimizer/commit/b0a9a473
tags: [transformer]
model:
  onnx: |
    <ir_version: 6, opset_import: ["" : 11]>
    g (float[1,1,2] x) => (float[1,1,1] y) <float[2,1] a = {1, 2}, float[2,1] b = {3, 4}, float[2,1] c = {5, 6}> {
      t = Neg (x)
      q = MatMul (t, a)
      k = MatMul (t, b)
      v = MatMul (t, c)
      y = Sum (q, k, v)
    }
inputs:
  x: [1, 2]
expect:
  y: [-33]
backends:
  - onnxoptimizer: {passes: [fuse_qkv]}
bugs:
  - introduced: 0.3.8
    fixed: 0.3.13
    symptom:
      kind: invalid-model
      stage: check
      message: 'Split.*input size 2 not in range'
