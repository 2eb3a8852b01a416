title: Per-channel quantization takes a ConvTranspose weight's input channels for its output channels
source: [https://github.com/microsoft/onnxruntime/issues/19694, https://github.com/microsoft/onnxruntime/pull/19996]
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2,1] x) => (float[1,3,1] y) <float[2,3,1] w = {1, 0, 1, 0, 1, 1}, float[3] b = {1, 1, 1}> {
      y = ConvTranspose (x, w, b)
    }
inputs:
  x: [1, 2]
expect:
  y: [2, 3, 4]
backends:
  - ort-quantize: {mode: static, per_channel: true, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.15.0
    fixed: 1.18.0
    symptom: {kind: error, stage: convert, message: 'could not be broadcast together with shapes \(3,\) \(2,\)'}
