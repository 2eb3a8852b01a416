title: (1/a)*b is rewritten to b/a although the 1 has a higher rank than both
notes: No report was found.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 14]>
    g (float[2] a, float[2] b) => (float[1,2] y) <float[1,1] one = {1}> {
      t = Div (one, a)
      y = Mul (t, b)
    }
inputs:
  a: [2, 4]
  b: [8, 9]
expect:
  y: [4, 2.25]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2], data: [4, 2.25]}}}
