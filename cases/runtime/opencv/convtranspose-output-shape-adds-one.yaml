title: ConvTranspose with `output_shape` adds 1 to each size, whatever shape is asked for
tags: [unreported]
notes: >-
  The fault of convtranspose-auto-pad-too-short is in the formula for `auto_pad`; here it is in the importer. No report
  was found.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1,1,1,2] x) => (float[1,1,1,k] y) <float[1,1,1,3] w = {1, 10, 100}> {
      y = ConvTranspose <strides = [1, 2], output_shape = [1, 5]> (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: {shape: [1, 1, 1, 5], data: [1, 10, 102, 20, 200]}
backends: [opencv]
bugs:
  - introduced: 5.0.0.93
    fixed: 5.1.0.95
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 2, 6], data: [1, 10, 102, 20, 200, 0, 0, 0, 0,
                0, 0, 0]}}}
