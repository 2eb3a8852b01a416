title: A negative Pad ahead of a Conv panics
notes: A negative Pad on its own panics on every release; this pair worked from 0.20.18.
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,5] x) => (float[1,1,3] y)
    <float[1,1,2] w = {1, 2}, int64[6] p = {0, 0, -1, 0, 0, 0}>
    {
      q = Pad(x, p)
      y = Conv(q, w)
    }
inputs:
  x: [-6, 1, 8, -2, 5]
expect:
  y: [17, 4, 8]
backends: [tract]
bugs:
  - introduced: 0.23.6
    symptom:
      kind: crash
      stage: run
      message: 'could not broadcast array from shape'
