title: The fusion of Add and LayerNormalization reads a bias that is not there
notes: >-
  No report was found. The bias is optional, and `torch.nn.LayerNorm(bias=False)` has none. The fault of
  skiplayernorm-ignores-axis is in the runtime's own fusion, in C++.
tags: [transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x, float[1,1,2] skip) => (float[1,1,2] y) <float[2] gamma = {1, 2}> {
      sum = Add (x, skip)
      y = LayerNormalization (sum, gamma)
    }
inputs:
  x: [1, 3]
  skip: [1, 3]
expect:
  y: [-0.999999, 2]
backends: [ort-transformers]
bugs:
  - first_seen: 1.20.0
    symptom:
      kind: error
      stage: optimize
      message: list index out of range
