title: A float16 MeanVarianceNormalization adds a float32 epsilon
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float16[1,1,1,2] x) => (float16[1,1,1,2] y) {
      y = MeanVarianceNormalization (x)
    }
inputs:
  x: [1, 3]
expect:
  y: [-1, 1]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom:
      kind: error
      stage: convert
      message: 'SUM must have same input types'
