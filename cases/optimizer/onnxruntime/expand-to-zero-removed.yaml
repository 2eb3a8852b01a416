title: An Expand of a size of 1 to a size of 0 is removed as a no-op
notes: >-
  Hunted from optimizer/onnxslim/expand-unknown-shapes. No report was found.
tags: [hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1] x) => (float[1,0] y) <int64[1] s = {0}> {
      a = Relu (x)
      b = Expand (a, s)
      y = Neg (b)
    }
inputs:
  x: [2]
expect:
  y: []
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1], data: [-2]}}}
