title: The check for a redundant Clip still throws on an int4 QuantizeLinear when a node feeds the Clip
notes: >-
  Hunted from optimizer/onnxruntime/qdq-clip-int4. It is the fault of qdq-clip-int4, whose Clip reads a graph input
  and passes from 1.24.1. No report was found.
tags: [hunted, quantization, unreported, variant]
model:
  onnx: |
    <ir_version: 10, opset_import: ["" : 21]>
    g (float[3] x) => (float[3] y) <float s = {0.5}, int4 z = {0}, float lo = {0}, float hi = {1}> {
      n = Neg (x)
      c = Clip (n, lo, hi)
      q = QuantizeLinear (c, s, z)
      y = DequantizeLinear (q, s, z)
    }
inputs:
  x: [2, -1, -3]
expect:
  y: [0, 1, 1]
backends: [onnxruntime]
bugs:
  - symptom:
      kind: error
      stage: build
      message: 'Unexpected data type for QuantizeLinear input y_zero_point'
