title: In the QOperator format, a Where still reads a float tensor that is now only there quantized
notes: >-
  Met by T5, which masks its position bias with Where.
tags: [architecture, quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,2] x, bool[2,2] keep) => (float[2,2] y) <float[2,2] w = {1, 0.5, -0.5, 1}, float low = {-9}> {
      scores = MatMul (x, w)
      y = Where (keep, scores, low)
    }
inputs:
  x: {shape: [2, 2], data: [-2, 1, 4, 0]}
  keep: {shape: [2, 2], data: [true, false, true, true]}
backends: [ort-quantize: {mode: static, quant_format: QOperator, tolerance: {atol: 0.1}}]
bugs:
  - first_seen: 1.30.0
    symptom:
      kind: error
      stage: convert
      message: Invalid model with unknown \S*\.\{'\S*'\}
