title: SplitToSequence drops the axis under keepdims=0 although a split input is given
notes: The specification says that keepdims is ignored when split is given. No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,2] x) => (float[?,?] y) <int64 k = {1}, int64 i = {0}> {
      s = SplitToSequence <keepdims = 0> (x, k)
      y = SequenceAt (s, i)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: {shape: [1, 2], data: [1, 2]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2], data: [1, 2]}}}
