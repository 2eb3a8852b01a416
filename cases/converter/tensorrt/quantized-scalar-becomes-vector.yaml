title: Quantizing and dequantizing a scalar gives a 1-D output
tags: [quantization, unreported]
notes: >-
  The importer reshapes a scalar to one element, and not back. With one scale the specification ignores the axis; it is
  given because 1.5.0.114 refuses the default. No upstream report was found.
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 13]>
    g (float x) => (float y) <float s = {0.5}, int8 z = {0}> {
      q = QuantizeLinear <axis = 0> (x, s, z)
      y = DequantizeLinear <axis = 0> (q, s, z)
    }
inputs:
  x: 1.5
expect:
  y: 1.5
backends: [tensorrt]
bugs:
  - first_seen: 1.5.0.114
    symptom: {kind: shape, got: {y: {dtype: float32, shape: [1]}}}
