title: On a rank-1 input the RMS norm fusion takes the removed Div's output for the scale
source: https://github.com/microsoft/onnxruntime/issues/31147
notes: >-
  Hunted from optimizer/onnxruntime/layernorm-rank1-operand, and the same bug: both fusions pick the scale by its rank
  alone, and the report names both.
tags: [hunted, transformer, variant]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) <float two = {2}, float eps = {11}, float[2] s = {6, 12}> {
      p = Pow (x, two)
      m = ReduceMean <axes = [-1]> (p)
      e = Add (m, eps)
      r = Sqrt (e)
      n = Div (x, r)
      y = Mul (s, n)
    }
inputs:
  x: [1, 7]
expect:
  y: [1, 14]
backends: [onnxruntime]
bugs:
  - introduced: 1.17.0
    symptom:
      kind: error
      stage: build
      message: 'Node input ''n'' is not a graph input, initializer, or output of a previous node'
