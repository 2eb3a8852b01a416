title: ConvTranspose ignores output_padding when auto_pad is VALID
tags: [unreported]
notes: >-
  No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 11]>
    g (float[1,1,1,2] x) => (float[1,1,1,5] y) <float[1,1,1,2] w = {1, 3}> {
      y = ConvTranspose <strides = [1, 2], auto_pad = "VALID", output_padding = [0, 1]> (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 3, 2, 6, 0]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 1, 4]}}}
