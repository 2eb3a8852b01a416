title: A normalization over axis 0 is fused as a layer norm over the last axis
source: https://github.com/microsoft/onnxruntime/pull/15844
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,2] x) => (float[2,2] y) <float two = {2}, float eps = {9}, float[2] s = {1,2}, float[2] b = {1,3}> {
      mu = ReduceMean <axes = [0]> (x)
      d = Sub (x, mu)
      p = Pow (d, two)
      v = ReduceMean <axes = [0]> (p)
      e = Add (v, eps)
      r = Sqrt (e)
      n = Div (d, r)
      t = Mul (n, s)
      y = Add (t, b)
    }
inputs:
  x: [0, 1, 8, 1]
expect:
  y: [0.2, 3, 1.8, 3]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.16.0
    symptom: {kind: value, got: {y: [0.83560103, 3.328798, 1.7592566, 1.4814868]}}
