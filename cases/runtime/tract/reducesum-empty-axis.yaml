title: ReduceSum over an empty last axis panics
tags: [unreported]
notes: The reduction divides by the axis's size; the panic of int-div-by-zero is in Div.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,S] x) => (float[2,1] y)
    <int64[1] a = {1}>
    {
      y = ReduceSum(x, a)
    }
inputs:
  x: {shape: [2, 0], data: []}
expect:
  y: [0, 0]
backends: [tract]
bugs:
  - introduced: 0.23.5
    symptom:
      kind: crash
      stage: run
      message: 'attempt to divide by zero'
