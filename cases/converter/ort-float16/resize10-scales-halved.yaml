title: The scales of an opset 10 Resize are converted to float16, which the operator does not take
source: https://github.com/microsoft/onnxruntime/pull/27469
notes: >-
  The same change mended unnamed-nodes-share-cast-names, a clash of names; here the converter looks for the scales at
  the position that they have from opset 11.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 10]>
    g (float[2] x) => (float[4] y) {
      s = Constant <value = float[1] {2}> ()
      y = Resize (x, s)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 1, 2, 2]
backends:
  - ort-float16: {keep_io_types: true}
bugs:
  - first_seen: 1.16.1
    fixed: 1.25.0
    symptom: {kind: invalid-model, message: '''scales'' must have float element type'}
