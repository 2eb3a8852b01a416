title: On a rank-1 input the RMS norm fusion takes the removed Div's output for the scale
notes: >-
  Hunted from optimizer/onnxruntime/layernorm-rank1-operand. That case is the same mistake in the layer norm fusion, a
  pass of its own. In rmsnorm-scale-broadcast the right operand is picked, and its shape is not checked. No report was
  found.
tags: [hunted, unreported]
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
  - symptom:
      kind: error
      stage: build
      message: 'Node input ''n'' is not a graph input, initializer, or output of a previous node'
