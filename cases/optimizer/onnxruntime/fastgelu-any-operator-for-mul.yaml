title: The tanh GELU fusion takes any operator with the right operands for one of its products
tags: [hunted, transformer, unreported]
notes: >-
  Hunted from optimizer/rewrites/gelu-from-products. The pattern is GELU but for an Add where x is to be multiplied by
  sqrt(2 / pi), and the fusion does not look at the type of that node. No report was found.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,1] x) => (float[1,1] y) <float k = {0.044715}, float root = {0.7978846}, float one = {1}, float half = {0.5}> {
      a = Mul (x, k)
      b = Mul (x, a)
      c = Add (b, one)
      d = Add (x, root)
      e = Mul (d, c)
      t = Tanh (e)
      u = Add (t, one)
      h = Mul (x, half)
      gelu = Mul (h, u)
      y = Neg (gelu)
    }
inputs:
  x: [1]
expect:
  y: [-0.9771693]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.30.0
    symptom: {kind: value, got: {y: [-0.841192]}}
