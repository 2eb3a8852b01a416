title: Histogram calibration passes its result under a keyword that its own container refuses
source: https://github.com/microsoft/onnxruntime/issues/17619
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1, 0, 0, 1}> {
      y = MatMul (x, w)
    }
inputs:
  x: [1, 2]
expect:
  y: [1, 2]
backends:
  - ort-quantize: {mode: static, calibrate_method: Percentile, tolerance: {atol: 0.05}}
bugs:
  - introduced: 1.16.0
    fixed: 1.16.1
    symptom: {kind: error, stage: convert, message: 'Unexpected value ''histogram'''}
