title: Add and a layer norm are fused to an op that never writes the Mean output
source: https://github.com/microsoft/onnxruntime/pull/31974
notes: >-
  The source is the likely fix, not a confirmed one: it settles the statistics that the CPU kernel gives. The fault of
  skiplayernorm-large-mean is in the variance's formula, and not in which outputs are written.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x, float[1,1,2] k) => (float[1,1,2] y) <float[2] s = {1,1}, float[2] b = {0,0}> {
      t = Add (x, k)
      n, m = LayerNormalization <epsilon = 3.0> (t, s, b)
      y = Add (n, m)
    }
inputs:
  x: [1, 2]
  k: [0, 1]
expect:
  y: [1.5, 2.5]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.30.0
    symptom:
      kind: error
      stage: run
      message: 'Missing Input: m'
