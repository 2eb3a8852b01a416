title: GatherElements rejects indices that are smaller than the data along another axis
source: https://github.com/onnx/onnx/pull/8444
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x, int64[1,2] at) => (float[1,2] y) {
      y = GatherElements <axis = 1> (x, at)
    }
inputs:
  x: [1, 2, 3, 4]
  at: [1, 0]
expect:
  y: [2, 1]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: error, message: 'all dimensions of index and self should be the same size'}
