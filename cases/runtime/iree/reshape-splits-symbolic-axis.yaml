title: A Reshape that splits a symbolic size into two fixed sizes fails to compile
notes: >-
  Met by Swin V2 from the TorchScript exporter, with a dynamic batch, where a block lays its tokens out as an image.
tags: [architecture, dynamic-shape, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[n,m,1] x) => (float[n,2,2,1] y) <int64[3] rest = {2, 2, 1}> {
      batch = Shape <end = 1> (x)
      shape = Concat <axis = 0> (batch, rest)
      y = Reshape (x, shape)
    }
inputs:
  x: {shape: [1, 4, 1], data: [1, 2, 3, 4]}
expect:
  y: {shape: [1, 2, 2, 1], data: [1, 2, 3, 4]}
backends: [iree]
bugs:
  - first_seen: 3.0.0
    symptom:
      kind: error
      stage: build
      message: '<stdin>:[\d, ]*:[\d, ]*: error: ''tensor\.expand_shape'' op expected dimension [\d, ]* of collapsed type
        to be static value'
