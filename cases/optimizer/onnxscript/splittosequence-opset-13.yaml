title: SplitToSequence is folded to a Split with num_outputs, which does not exist before opset 18
tags: [cross-run, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2] x) => (float[1] y) <int64 k = {1}, int64 i = {0}> {
      s = SplitToSequence (x, k)
      y = SequenceAt (s, i)
    }
inputs:
  x: [1, 2]
expect:
  y: [1]
backends: [onnxscript]
bugs:
  - symptom:
      kind: invalid-model
      stage: check
      message: 'Unrecognized attribute: num_outputs'
