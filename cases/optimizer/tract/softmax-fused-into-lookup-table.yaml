title: A Softmax between dequantize and quantize is fused into a lookup table as if it were elementwise
tags: [architecture, cross-run, quantization, unreported]
notes: >-
  No report was found. MobileViT meets it in its attention, after onnxruntime's `quantize_static`.
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 13]>
    g (uint8[1,2] x) => (uint8[1,2] y) <float s = {0.5}, float so = {0.01}, uint8 z = {0}> {
      d = DequantizeLinear (x, s, z)
      p = Softmax (d)
      y = QuantizeLinear (p, so, z)
    }
inputs:
  x: [7, 7]
expect:
  y: [50, 50]
backends: [tract]
bugs:
  - introduced: 0.20.3
    symptom: {kind: value, got: {y: {dtype: uint8, shape: [1, 2], data: [100, 100]}}}
