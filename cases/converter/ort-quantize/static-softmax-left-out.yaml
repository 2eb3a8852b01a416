title: Static quantization sets the range of a Softmax that it was told to leave alone, and fails
source: https://github.com/microsoft/onnxruntime/pull/22676
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1, 0, 0, 1}> {
      m = MatMul (x, w)
      y = Softmax (m)
    }
inputs:
  x: [1, 1]
expect:
  y: [0.5, 0.5]
backends:
  - ort-quantize: {mode: static, op_types_to_quantize: [MatMul], tolerance: {atol: 0.05}}
bugs:
  - introduced: 1.18.0
    fixed: 1.20.1
    symptom: {kind: error, stage: convert, message: 'Only an existing tensor can be modified'}
