title: SplitToSequence raises when its split is a scalar
source: https://github.com/onnx/onnx/pull/4831
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[6] x) => (int64 count) <int64 size = {2}> {
      parts = SplitToSequence (x, size)
      count = SequenceLength (parts)
    }
inputs:
  x: [1, 2, 3, 4, 5, 6]
expect:
  count: 3
backends: [onnx-reference]
bugs:
  - first_seen: 1.13.0
    fixed: 1.14.0
    symptom: {kind: error, message: 'iteration over a 0-d array'}
