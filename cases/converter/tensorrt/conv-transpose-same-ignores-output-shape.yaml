title: ConvTranspose ignores output_shape when auto_pad is SAME_UPPER
tags: [unreported]
notes: >-
  The importer reads output_shape only under NOTSET. In conv-transpose-valid-output-padding another test of auto_pad
  drops output_padding. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[1,1,1,2] x) => (float[1,1,1,5] y) <float[1,1,1,3] w = {1, 2, 3}> {
      y = ConvTranspose <strides = [1, 2], auto_pad = "SAME_UPPER", output_shape = [1, 5]> (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2, 5, 4, 6]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1, 1, 1, 4]}}}
