title: The layer norm fusion replaces a float16 epsilon with its default
tags: [hunted, transformer, unreported]
notes: >-
  Hunted from optimizer/rewrites/layernorm-from-parts. The fusion reads the constant only if it is a float32. A double
  is lost too, also before 1.20.0. The values are bit patterns: the exponent is 2, epsilon 9, the scale 5 and the bias
  1. No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float16[1,1,2] x) => (float16[1,1,2] y)
      <float16 two = {16384}, float16 eps = {18560}, float16[2] s = {17664,17664}, float16[2] b = {15360,15360}> {
      mu = ReduceMean <axes = [-1]> (x)
      d = Sub (x, mu)
      p = Pow (d, two)
      v = ReduceMean <axes = [-1]> (p)
      e = Add (v, eps)
      r = Sqrt (e)
      n = Div (d, r)
      t = Mul (n, s)
      y = Add (t, b)
    }
inputs:
  x: [0, 8]
expect:
  y: [-3, 5]
backends: [onnxruntime]
bugs:
  - introduced: 1.20.0
    fixed: 1.30.0
    symptom: {kind: value, got: {y: {dtype: float16, shape: [1, 1, 2], data: [-4, 6]}}}
