title: ScatterElements fails on a tensor of rank 4
source: https://github.com/onnx/onnx/pull/6174
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1,1,2,2] x, float[1,1,2,1] u) => (float[1,1,2,2] y) <int64[1,1,2,1] at = {1, 0}> {
      y = ScatterElements <axis = 3> (x, at, u)
    }
inputs:
  x: [1, 2, 3, 4]
  u: [8, 9]
expect:
  y: [1, 8, 9, 4]
backends: [onnx-reference]
bugs:
  - first_seen: 1.14.1
    fixed: 1.17.0
    symptom: {kind: error, message: 'inhomogeneous shape after 2 dimensions'}
