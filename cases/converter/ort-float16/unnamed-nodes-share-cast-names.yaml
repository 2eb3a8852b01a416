title: The Casts around two unnamed nodes that stay float32 get the same names
source: [https://github.com/microsoft/onnxruntime/issues/14827, https://github.com/microsoft/onnxruntime/pull/27469]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (float[1] x) => (float[6] y) {
      twice = Constant <value = float[1] {2}> ()
      thrice = Constant <value = float[1] {3}> ()
      pair = Resize (x, , twice)
      y = Resize (pair, , thrice)
    }
inputs:
  x: [5]
expect:
  y: [5, 5, 5, 5, 5, 5]
backends:
  - ort-float16: {keep_io_types: true}
bugs:
  - first_seen: 1.16.1
    fixed: 1.25.0
    symptom: {kind: invalid-model, message: "'_(input|output)_cast_\\d' has been used as output names multiple times"}
