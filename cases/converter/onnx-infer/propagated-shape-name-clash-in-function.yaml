title: Shapes that are propagated inside two calls of a function clash over its local names
source: https://github.com/onnx/onnx/pull/5223
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18, "local" : 1]>
    g (float[n] a, float[m,2] b) => (float[?] y, float[?,?] z) {
      y = local.Zeros (a)
      z = local.Zeros (b)
    }
    <domain: "local", opset_import: ["" : 18]>
    Zeros (p) => (q) {
      size = Shape (p)
      q = ConstantOfShape (size)
    }
inputs:
  a: {shape: [1], data: [1]}
  b: {shape: [1, 2], data: [1, 2]}
expect:
  y: {shape: [1], data: [0]}
  z: {shape: [1, 2], data: [0, 0]}
backends:
  - onnx-infer: {data_prop: true}
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.1
    symptom: {kind: error, stage: analyse, message: 'Data for input +0 already exists'}
