title: The QKV fusion asserts when the three MatMuls read a graph input
source:
  - https://github.com/onnxsim/onnxsim/issues/284
  - https://github.com/onnxsim/onnxsim/pull/1301
notes: >-
  The report has the same assertion, on a model that is not public. The pull request describes this fault, and onnxsim's
  fix of its own copy. The pass is new in onnxoptimizer 0.3.8.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,2] x) => (float[1,1,1] y) <float[2,1] a = {1, 2}, float[2,1] b = {3, 4}, float[2,1] c = {5, 6}> {
      q = MatMul (x, a)
      k = MatMul (x, b)
      v = MatMul (x, c)
      y = Sum (q, k, v)
    }
inputs:
  x: [1, 2]
expect:
  y: [33]
backends:
  - onnxoptimizer: {passes: [fuse_qkv]}
  - onnxsim
bugs:
  - target: onnxoptimizer
    symptom:
      kind: error
      stage: optimize
      message: 'insertAfter: Assertion'
  - target: onnxsim
    introduced: 0.4.19
    fixed: 0.8.1
    symptom:
      kind: error
      stage: optimize
      message: 'insertAfter: Assertion'
