title: Two Reshapes are merged although the second's shape is an input, which may copy a dimension from the first
notes: >-
  Hunted from optimizer/onnxslim/reshape-pair-zero-dim. The fix of reshape-pair-zero-dim looks for a 0 only in a
  constant shape. The fault of reshape-allowzero-shape is in shape inference. No report was found.
tags: [dynamic-shape, hunted, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[N,6] x, int64[3] t) => (float[?,?,?] y) <int64[2] s = {-1, 2}> {
      a = Reshape (x, s)
      y = Reshape (a, t)
    }
inputs:
  x: {shape: [1, 6], data: [1, 2, 3, 4, 5, 6]}
  t: [0, 1, -1]
expect:
  y: {shape: [3, 1, 2], data: [1, 2, 3, 4, 5, 6]}
backends: [onnxslim]
bugs:
  - first_seen: 0.1.98
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 6], data: [1, 2, 3, 4, 5, 6]}}}
