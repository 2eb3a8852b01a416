title: Dynamic quantization transposes a Gemm's weight and keeps its old value_info
source: https://github.com/microsoft/onnxruntime/issues/25890
tags: [quantization]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17]>
    g (float[1,3] x) => (float[1,2] y) <float[2,3] w = {2, 1, 1, 4, 1, 1}, float[2,3] w> {
      y = Gemm <transB = 1> (x, w)
    }
inputs:
  x: [1, 0, 0]
expect:
  y: [2, 4]
backends:
  - ort-quantize: {mode: dynamic, tolerance: {rtol: 0.03}}
bugs:
  - introduced: 1.17.0
    fixed: 1.32.0
    symptom: {kind: error, stage: convert, message: 'existing shape differ in dimension 0: \(3\) vs \(2\)'}
