title: The RMS norm fusion replaces an epsilon that is a graph input with its default
notes: No report was found.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2] x, float eps) => (float[1,2] y) <float two = {2}, float[2] s = {1,2}> {
      p = Pow (x, two)
      m = ReduceMean <axes = [-1]> (p)
      e = Add (m, eps)
      r = Sqrt (e)
      n = Div (x, r)
      y = Mul (n, s)
    }
inputs:
  x: [1, 7]
  eps: 11
expect:
  y: [0.16666667, 2.3333333]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    symptom: {kind: value, got: {y: [0.19999996, 2.7999995]}}
