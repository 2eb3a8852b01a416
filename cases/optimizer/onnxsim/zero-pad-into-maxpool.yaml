title: A zero Pad is folded into MaxPool, whose own padding acts as -inf
source: https://github.com/onnxsim/onnxsim/issues/290
tags: [variant]
notes: The bug of optimizer/onnxoptimizer/zero-pad-into-maxpool, in onnxsim's copy of that pass.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,2,2] x) => (float[1,1,2,2] y) <int64[8] p = {0,0,1,1,0,0,1,1}, float z = {0.0}> {
      t = Pad <mode = "constant"> (x, p, z)
      y = MaxPool <kernel_shape = [2,2], strides = [2,2]> (t)
    }
inputs:
  x: [-1, -2, -3, -4]
expect:
  y: [0, 0, 0, 0]
backends: [onnxsim]
bugs:
  - fixed: 0.7.0
    symptom: {kind: value, got: {y: [-1, -2, -3, -4]}}
