title: LpPool with an odd `p` takes no absolute value
source: https://github.com/apache/tvm/pull/20053
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,2] x) => (float[1,1,1] y) {
      y = LpPool <p = 1, kernel_shape = [2]> (x)
    }
inputs:
  x: [-1, 3]
expect:
  y: [4]
backends: [tvm]
bugs:
  - fixed: 0.26.0
    symptom: {kind: value, got: {y: [2]}}
