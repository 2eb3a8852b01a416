title: GlobalAveragePool of a rank-3 input averages over the channels too
source: https://github.com/onnx/onnx/pull/4839
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2,2] x) => (float[1,2,1] y) {
      y = GlobalAveragePool (x)
    }
inputs:
  x: [1, 3, 5, 7]
expect:
  y: [2, 6]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: shape, got: {y: {shape: [1, 1], data: [4]}}}
