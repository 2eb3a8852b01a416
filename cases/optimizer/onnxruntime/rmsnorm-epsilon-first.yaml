title: The RMS norm fusion uses its default epsilon when the constant is the first operand of Add
source: https://github.com/microsoft/onnxruntime/pull/29196
notes: >-
  The source mends two faults: this one reads the wrong operand, and that of rmsnorm-computed-exponent moves an edge
  that it should drop.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) <float two = {2}, float eps = {11}, float[2] s = {1,2}> {
      p = Pow (x, two)
      m = ReduceMean <axes = [-1]> (p)
      e = Add (eps, m)
      r = Sqrt (e)
      n = Div (x, r)
      y = Mul (n, s)
    }
inputs:
  x: [1, 7]
expect:
  y: [0.16666667, 2.3333333]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.28.0
    symptom: {kind: value, got: {y: [0.19999996, 2.7999995]}}
