title: Per-channel quantization looks for axis 1 in an InstanceNormalization's 1-D scale
notes: >-
  No report was found. In per-channel-convtranspose-axis the axis exists and is the wrong one; here its range is never
  checked. From 1.18.0, quantization/qdq_quantizer.py checks it, and quantizes per tensor.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,2,2] x) => (float[1,2,2] y) <float[2] g = {1, 2}, float[2] b = {1, 1}> {
      y = InstanceNormalization (x, g, b)
    }
inputs:
  x: [0, 2, 0, 2]
expect:
  y: [0, 2, -1, 3]
backends:
  - ort-quantize: {mode: static, per_channel: true, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.15.0
    fixed: 1.18.0
    symptom: {kind: error, stage: convert, message: 'tuple index out of range'}
