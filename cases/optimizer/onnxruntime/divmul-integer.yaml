title: Integer (1/a)*b is rewritten to b/a, which skips the truncation of 1/a
notes: >-
  No report was found. The fault of divmul-drops-rank is that the rule ignores the shape of the 1; here it ignores the
  type.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (int32[2] a, int32[2] b) => (int32[2] y) <int32 one = {1}> {
      t = Div (one, a)
      y = Mul (t, b)
    }
inputs:
  a: [2, 3]
  b: [8, 9]
expect:
  y: [0, 0]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: {dtype: int32, shape: [2], data: [4, 3]}}}
