title: A Mul that widens the result is absorbed into an RMS normalization, which keeps the narrow shape
tags: [cross-run, transformer, unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,1] x) => (float[2,3] y) <float two = {2}, float eps = {0.00001}, float[3] s = {1, 2, 3}> {
      p = Pow (x, two)
      m = ReduceMean <axes = [-1]> (p)
      e = Add (m, eps)
      r = Sqrt (e)
      n = Div (x, r)
      y = Mul (s, n)
    }
inputs:
  x: [4, -8]
expect:
  y: [1, 2, 3, -1, -2, -3]
backends: [openvino]
bugs:
  - introduced: 2026.3.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [2, 1], data: [0.99999976, -1]}}}
