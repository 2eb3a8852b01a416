title: ConvTranspose leaves a bias that is an input out of its output padding
tags: [unreported]
notes: >-
  The parser pads the result of the layer with zeros. It adds a constant bias after that, but gives any other to the
  layer. In conv-transpose-valid-output-padding and conv-transpose-same-ignores-output-shape, auto_pad makes it skip an
  attribute. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[1,1,1,1] x, float[1] b) => (float[1,1,1,2] y) <float[1,1,1,1] w = {2}> {
      y = ConvTranspose <strides = [1,2], output_padding = [0,1]> (x, w, b)
    }
inputs:
  x: [3]
  b: [10]
expect:
  y: [16, 10]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [16, 0]}}
