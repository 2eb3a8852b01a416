title: QLinearConcat refuses the single tensor that the quantizer gives it
source: https://github.com/microsoft/onnxruntime-inference-examples/issues/84
tags: [architecture, quantization]
notes: >-
  The kernel was changed, not the quantizer. What 1.11.1 writes runs on later releases. The report has DenseNet-121.
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,1,1,2] x) => (float[1,1,1,2] y) <float[1,1,1,1] w = {2}> {
      doubled = Conv (x, w)
      y = Concat <axis = 1> (doubled)
    }
inputs:
  x: [1, 3]
expect:
  y: [2, 6]
backends:
  - - ort-quantize: {mode: static, quant_format: QOperator, activation_type: QUInt8, tolerance: {rtol: 0.03}}
    - onnxruntime
bugs:
  - package: onnxruntime
    fixed: 1.12.0
    python: "3.9"
    symptom: {kind: error, stage: build, message: 'QLinearConcat.* At least two inputs are needed'}
