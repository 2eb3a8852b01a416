title: A pattern that raises the deviations to the fourth power is fused as a layer norm
notes: No report was found. The fusion does not check the exponent. In layernorm-keepdims0 it does not check keepdims.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,2] x) => (float[2,2] y) <float four = {4}, float eps = {9}, float[2] s = {1,2}, float[2] b = {1,3}> {
      mu = ReduceMean <axes = [-1]> (x)
      d = Sub (x, mu)
      p = Pow (d, four)
      v = ReduceMean <axes = [-1]> (p)
      e = Add (v, eps)
      r = Sqrt (e)
      n = Div (d, r)
      t = Mul (n, s)
      y = Add (t, b)
    }
inputs:
  x: [0, 4, 5, 1]
expect:
  y: [0.6, 3.8, 1.4, 2.2]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [0.4452998, 4.1094003, 1.5547001, 1.8905996]}}
