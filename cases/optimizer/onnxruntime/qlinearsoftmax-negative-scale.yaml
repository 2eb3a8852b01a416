title: The fused quantized softmax gives all zeros when the input scale is negative
notes: >-
  No report was found. qlinearsoftmax-single-class has a positive scale, and needs an axis of length 1, which this one
  does not.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[1,2] x) => (uint8[1,2] y) <float s = {1}, uint8 z = {0}, float o = {0.00390625}, float n = {-1}> {
      d = DequantizeLinear (x, n, z)
      t = Softmax (d)
      y = QuantizeLinear (t, o, z)
    }
inputs:
  x: [[9, 1]]
expect:
  y: [0, 255]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    platforms: [x86_64]
    symptom: {kind: value, got: {y: [0, 0]}}
