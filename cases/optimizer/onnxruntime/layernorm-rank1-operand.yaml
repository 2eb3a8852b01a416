title: On a rank-1 input the layer norm fusion takes the removed Div's output for the scale
source: https://github.com/microsoft/onnxruntime/issues/31147
notes: >-
  The pattern is a true layer norm, unlike those of layernorm-fourth-power and layernorm-keepdims0; the fault is in
  picking its operands.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) <float two = {2}, float eps = {3}, float[2] s = {1,2}, float[2] b = {1,3}> {
      mu = ReduceMean <axes = [-1]> (x)
      d = Sub (x, mu)
      p = Pow (d, two)
      v = ReduceMean <axes = [-1]> (p)
      e = Add (v, eps)
      r = Sqrt (e)
      n = Div (d, r)
      t = Mul (s, n)
      y = Add (b, t)
    }
inputs:
  x: [1, 3]
expect:
  y: [0.5, 4]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    symptom:
      kind: error
      stage: build
      message: 'Node input ''n'' is not a graph input, initializer, or output of a previous node'
