title: With keep_io_types the Cast of an input comes after the node that reads it
source: https://github.com/microsoft/onnxconverter-common/issues/208
notes: >-
  The report is about the converter that onnxruntime's was copied from.
  onnxruntime loads such a model, and ONNX's checker refuses it.
  The backend sorts the nodes unless told not to.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2] x) => (float[2] y) { y = Neg (x) }
inputs:
  x: [1, 2]
expect:
  y: [-1, -2]
backends:
  - ort-float16: {keep_io_types: true, sort: false}
bugs:
  - first_seen: 1.16.1
    symptom: {kind: invalid-model, message: must be topologically sorted}
