title: Pow by a tensor of twos is rewritten to a square, losing the broadcast
tags: [unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[2,1] x) => (float[2,3] y)
    <float[1,3] e = {2, 2, 2}>
    {
      y = Pow(x, e)
    }
inputs:
  x: [-6, 1]
expect:
  y: [36, 36, 36, 1, 1, 1]
backends: [tract]
bugs:
  - introduced: 0.21.0
    symptom:
      kind: error
      stage: declutter
      message: 'Trying to substitute a 2,3,F32.* by 2,1,F32'
