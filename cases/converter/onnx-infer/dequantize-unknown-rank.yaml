title: Inference fails on a DequantizeLinear whose input has an unknown rank
source: https://github.com/onnx/onnx/pull/6080
tags: [dynamic-shape, quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (int8[2] x, int64[k] shape) => (float[?,?] y) <float scale = {0.5}> {
      q = Reshape (x, shape)
      y = DequantizeLinear (q, scale)
    }
inputs:
  x: [-2, 6]
  shape: {shape: [2], data: [1, 2]}
expect:
  y: {shape: [1, 2], data: [-1, 3]}
backends: [onnx-infer]
bugs:
  - introduced: 1.16.0
    fixed: 1.16.1
    symptom: {kind: error, stage: analyse, message: 'op_type:DequantizeLinear.*differ in rank: \(0\) vs \(2\)'}
