title: Percentile calibration iterates over the last tensor in place of the list of them, and fails on a scalar
source: https://github.com/microsoft/onnxruntime/issues/19529
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float x) => (float y) <float k = {2}> {
      y = Mul (x, k)
    }
calls:
  - {inputs: {x: 1}, expect: {y: 2}}
  - {inputs: {x: 2}, expect: {y: 4}}
backends:
  - ort-quantize: {mode: static, calibrate_method: Percentile, tolerance: {atol: 0.05}}
bugs:
  - introduced: 1.17.0
    fixed: 1.18.0
    symptom: {kind: error, stage: convert, message: 'iteration over a 0-d array'}
