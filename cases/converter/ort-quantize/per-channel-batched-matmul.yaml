title: Per-channel dynamic quantization of a batched MatMul weight gives a model that cannot run
source: https://github.com/microsoft/onnxruntime/issues/25489
notes: >-
  The report has Whisper's encoder.
tags: [architecture, quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[2,1,2] x) => (float[2,1,2] y) <float[2,2,2] w = {1, 2, 3, 4, 4, 3, 2, 1}> {
      y = MatMul (x, w)
    }
inputs:
  x: [1, 0, 0, 1]
expect:
  y: [1, 2, 2, 1]
backends:
  - ort-quantize: {mode: dynamic, per_channel: true, tolerance: {rtol: 0.03}}
bugs:
  - first_seen: 1.15.0
    symptom: {kind: error, stage: run, message: zero point is not valid}
