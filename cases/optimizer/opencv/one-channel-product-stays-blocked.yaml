title: The product of a one-channel Conv and a wider one comes back in the internal blocked layout
tags: [unreported]
notes: >-
  No report was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 15]>
    g (float[1,1,1,2] x) => (float[1,2,1,2] y) <float[2,1,1,1] w = {1, 10}, float[1,1,1,1] v = {2}> {
      t = Conv (x, w)
      u = Conv (x, v)
      y = Mul (t, u)
    }
inputs:
  x: [1, 2]
expect:
  y: [2, 8, 20, 80]
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 1, 2, 8], data: [2, 0, 0, 0, 0, 0, 0, 0, 8, 0,
                0, 0, 0, 0, 0, 0]}}}
