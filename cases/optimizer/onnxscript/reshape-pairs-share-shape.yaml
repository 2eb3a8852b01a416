title: Two merged Reshape pairs that share a shape with -1 get different constants under one name
source: https://github.com/microsoft/onnxscript/pull/2947
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[4] a, float[6] b) => (float[2,2] y, float[2,3] z) <int64[2] s = {1, -1}, int64[2] t = {2, -1}> {
      p = Reshape (a, s)
      y = Reshape (p, t)
      q = Reshape (b, s)
      z = Reshape (q, t)
    }
inputs:
  a: [1, 2, 3, 4]
  b: [1, 2, 3, 4, 5, 6]
expect:
  y: [1, 2, 3, 4]
  z: [1, 2, 3, 4, 5, 6]
backends: [onnxscript]
bugs:
  - introduced: 0.5.0
    fixed: 0.7.2
    symptom:
      kind: invalid-model
      stage: check
      message: 'topologically sorted, however input ''t\w*''|Reshape.*dimension 1: \(3\) vs \(2\)'
