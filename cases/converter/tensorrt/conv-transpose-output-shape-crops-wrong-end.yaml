title: ConvTranspose with an output_shape crops the odd element from the wrong end
tags: [unreported]
notes: >-
  Unless auto_pad is SAME_UPPER, the specification puts the larger half of the padding at the start. The parser has the
  two branches swapped. In conv-transpose-same-ignores-output-shape and conv-transpose-valid-output-padding it skips an
  attribute, and in conv-transpose-output-padding-lacks-bias the padding is right. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float[1,1,1,2] x) => (float[1,1,1,3] y) <float[1,1,1,3] w = {1, 10, 100}> {
      y = ConvTranspose <output_shape = [1,3]> (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [12, 120, 200]
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: value, got: {y: [1, 12, 120]}}
