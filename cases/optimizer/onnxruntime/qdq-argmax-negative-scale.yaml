title: DequantizeLinear is dropped before ArgMax although a negative scale reverses the order
notes: No report was found.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[3] x) => (int64[1] y) <float s = {-0.5}, int8 z = {0}> {
      d = DequantizeLinear (x, s, z)
      y = ArgMax (d)
    }
inputs:
  x: [4, -2, 2]
expect:
  y: [1]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    symptom: {kind: value, got: {y: [0]}}
