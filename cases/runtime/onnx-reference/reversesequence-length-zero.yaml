title: ReverseSequence fails on a sequence of length 0
source: https://github.com/onnx/onnx/pull/8304
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[2,2] x, int64[2] lengths) => (float[2,2] y) {
      y = ReverseSequence <batch_axis = 0, time_axis = 1> (x, lengths)
    }
inputs:
  x: [1, 2, 3, 4]
  lengths: [0, 2]
expect:
  y: [1, 2, 4, 3]
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.23.0
    symptom: {kind: error, message: 'from shape \(2,\) into shape \(0,\)'}
