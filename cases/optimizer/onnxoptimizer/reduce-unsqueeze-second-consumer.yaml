title: Fusing an Unsqueeze into a reduction changes the shape that its other reader sees
source: https://github.com/onnx/optimizer/commit/85f36c34
model:
  onnx: |
    <ir_version: 6, opset_import: ["" : 11]>
    g (float[2,2] x) => (float[2,1] y, float[?] z) {
      t = ReduceSum <axes = [1], keepdims = 0> (x)
      y = Unsqueeze <axes = [1]> (t)
      z = Neg (t)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [3, 7]
  z: {shape: [2], data: [-3, -7]}
backends:
  - onnxoptimizer: {passes: [fuse_consecutive_reduce_unsqueeze]}
bugs:
  - fixed: 0.3.7
    symptom:
      kind: invalid-model
      stage: check
      message: 'Neg.*differ in rank'
