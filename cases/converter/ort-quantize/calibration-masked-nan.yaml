title: A NaN in one calibration batch makes the range NaN, although the model masks it out
source: https://github.com/microsoft/onnxruntime/pull/23749
tags: [quantization]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y) <float[2,2] w = {1, 0, 0, 1}, float zero = {0}> {
      root = Sqrt (x)
      bad = IsNaN (root)
      clean = Where (bad, zero, root)
      y = MatMul (clean, w)
    }
calls:
  - {inputs: {x: [1, 4]}, expect: {y: [1, 2]}}
  - {inputs: {x: [-1, -1]}, expect: {y: [0, 0]}}
backends:
  - ort-quantize: {mode: static, tolerance: {atol: 0.05}}
bugs:
  - introduced: 1.17.0
    fixed: 1.21.0
    symptom: {kind: error, stage: convert, message: 'scale isse'}
