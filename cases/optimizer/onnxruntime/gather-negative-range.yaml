title: Gather over Range(-2, 0) is rewritten to the slice [-2:0], which is empty
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[4] x, int64 a, int64 b) => (float[?] y) <int64 one = {1}> {
      r = Range (a, b, one)
      y = Gather (x, r)
    }
inputs:
  x: [1, 2, 3, 4]
  a: -2
  b: 0
expect:
  y: {shape: [2], data: [3, 4]}
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [0], data: []}}}
