title: A one-element scale and bias are absorbed into a fused layer norm, which rejects them
source: https://github.com/microsoft/onnxruntime/issues/25855
notes: >-
  The fusion is unchanged. From 1.24.1 the kernel broadcasts the scale and bias, as the specification asks.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,2] x) => (float[2,2] y) <float two = {2}, float eps = {9}, float[1] s = {2}, float[1] b = {1}> {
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
  x: [0, 8, 1, 1]
expect:
  y: [-0.6, 2.6, 1, 1]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.24.1
    symptom:
      kind: error
      stage: run
      message: 'LayerNormalization.*Size of (scale and bias|X\.shape)'
