title: Add and a layer norm over two axes with a 1-D scale are fused to an op that normalizes only the last
notes: No report was found.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x, float[1,2,2] k) => (float[1,2,2] y) <float[2] s = {1,2}, float[2] b = {0,1}> {
      t = Add (x, k)
      y = LayerNormalization <axis = 1, epsilon = 9.0> (t, s, b)
    }
inputs:
  x: [0, 0, 4, 4]
  k: [0, 0, 4, 4]
expect:
  y: [-0.8, -0.6, 0.8, 2.6]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [0, 1, 0, 1]}}
