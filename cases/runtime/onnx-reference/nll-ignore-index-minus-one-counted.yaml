title: NegativeLogLikelihoodLoss counts ignored targets in its mean when ignore_index is -1
source: https://github.com/onnx/onnx/pull/8433
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x, int64[2] target) => (float y) {
      y = NegativeLogLikelihoodLoss <ignore_index = -1> (x, target)
    }
inputs:
  x: [-4, -1, -2, -3]
  target: [0, -1]
expect:
  y: 4
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.24.0
    symptom: {kind: value, got: {y: 2}}
