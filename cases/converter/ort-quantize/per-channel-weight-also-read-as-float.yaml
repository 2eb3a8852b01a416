title: A weight that is quantized per channel loses its axis, and cannot be dequantized for a float node
source: https://github.com/microsoft/onnxruntime/pull/28228
notes: The fault is in the quantizer, where qlinearconv-per-channel-zero-points is in a fusion.
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y, float[2,2] t) <float[2,2] w = {1, 2, 3, 4}> {
      y = MatMul (x, w)
      t = Neg (w)
    }
inputs:
  x: [1, 0]
expect:
  y: [1, 2]
  t: [-1, -2, -3, -4]
backends:
  - ort-quantize: {mode: dynamic, per_channel: true, tolerance: {atol: 0.05}}
bugs:
  - introduced: 1.17.0
    fixed: 1.27.0
    symptom: {kind: error, stage: convert, message: 'AssertionError'}
