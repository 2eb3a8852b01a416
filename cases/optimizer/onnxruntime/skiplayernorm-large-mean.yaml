title: The fused Add and layer norm returns NaN when the mean is large and the variance small
source: https://github.com/microsoft/onnxruntime/pull/31974
notes: >-
  The unfused kernel had the same defect until 1.27.0. That the source is the fix is inferred: it reworks the statistics
  of the fused CPU kernel just before 1.30.0.
tags: [transformer]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,1,2] x, float[1,1,2] k) => (float[1,1,2] y) <float[2] s = {1,1}, float[2] b = {0,0}> {
      t = Add (x, k)
      y = LayerNormalization (t, s, b)
    }
inputs:
  x: [40000, 40001]
  k: [0, 0]
expect:
  y: [-0.99998, 0.99998]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.30.0
    symptom: {kind: value, got: {y: [.nan, .nan]}}
