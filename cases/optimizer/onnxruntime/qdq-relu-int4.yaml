title: Relu is removed before an int4 QuantizeLinear whose zero point lets negative values through
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[3] x) => (float[3] y) <float s = {0.5}, int4 z = {0}> {
      c = Relu (x)
      q = QuantizeLinear (c, s, z)
      y = DequantizeLinear (q, s, z)
    }
inputs:
  x: [-2, 1, 3]
expect:
  y: [0, 1, 3]
backends: [onnxruntime]
bugs:
  - introduced: 1.19.0
    symptom: {kind: value, got: {y: [-2, 1, 3]}}
