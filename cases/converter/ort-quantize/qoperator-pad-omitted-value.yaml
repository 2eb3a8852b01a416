title: The quantizer takes Pad's omitted constant_value for a tensor with an empty name
source: [https://github.com/microsoft/onnxruntime/issues/17760, https://github.com/microsoft/onnxruntime/pull/17807]
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,3] y) <float[2,2] w = {1, 0, 0, 1}, int64[4] pads = {0, 1, 0, 0}> {
      m = MatMul (x, w)
      y = Pad (m, pads, "")
    }
inputs:
  x: [1, 2]
expect:
  y: [0, 1, 2]
backends:
  - ort-quantize: {mode: static, quant_format: QOperator, activation_type: QUInt8, weight_type: QUInt8, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.15.0
    fixed: 1.17.0
    symptom: {kind: invalid-model, message: 'input 0 is marked single but has an empty string'}
