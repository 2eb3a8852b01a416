title: An exponent of higher rank is absorbed by the RMS norm fusion, which loses the leading dimension
tags: [hunted, transformer, unreported]
notes: >-
  Hunted from optimizer/rewrites/rmsnorm-from-parts. The exponent broadcasts the result to its own rank. In
  rmsnorm-computed-exponent it is no constant, and in rmsnorm-scale-broadcast it is the scale that widens the result. No
  report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x) => (float[1,1,1,2] y) <float[1,1,1,1] two = {2}, float eps = {11}, float[2] s = {6,12}> {
      p = Pow (x, two)
      m = ReduceMean <axes = [-1]> (p)
      e = Add (m, eps)
      r = Sqrt (e)
      n = Div (x, r)
      y = Mul (n, s)
    }
inputs:
  x: [1, 7]
expect:
  y: [1, 14]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 2], data: [1, 14]}}}
