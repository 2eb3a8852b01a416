title: MaxPool in ceil mode keeps a window that starts past the input
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 22]>
    g (float[1,1,2,2] x) => (float[1,1,1,1] y) {
      y = MaxPool <kernel_shape = [1, 1], strides = [2, 2], ceil_mode = 1> (x)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  y: [1]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 2, 2]}}}
