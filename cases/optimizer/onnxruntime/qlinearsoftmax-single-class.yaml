title: The fused quantized softmax of a single element gives 0 instead of saturating at 255
notes: >-
  No report was found. The kernel scales its table of exponentials up as the axis gets shorter. At length 1, the top
  entry times 256, the inverse of the output scale, overflows float32.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (uint8[1,1] x) => (uint8[1,1] y) <float s = {1}, uint8 z = {0}, float fine = {0.00390625}> {
      d = DequantizeLinear (x, s, z)
      t = Softmax (d)
      y = QuantizeLinear (t, fine, z)
    }
inputs:
  x: [1]
expect:
  y: [255]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.32.0
    platforms: [x86_64]
    symptom: {kind: value, got: {y: [0]}}
