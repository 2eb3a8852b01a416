title: A float16 BatchNormalization rounds a small epsilon to zero
tags: [unreported]
notes: >-
  The parser folds the statistics into a scale and a shift with epsilon as a float16. For a channel of no variance they
  are infinity and NaN, where 10000 and 0 both fit. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 15]>
    g (float16[1,1,1,2] x) => (float16[1,1,1,2] y) <float16[1] one = {15360}, float16[1] zero = {0}> {
      y = BatchNormalization <epsilon = 1e-8> (x, one, zero, zero, zero)
    }
inputs:
  x: [0, 1]
expect:
  y: [0, 10000]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: {dtype: float16, shape: [1, 1, 1, 2], data: [.nan, .nan]}}}
