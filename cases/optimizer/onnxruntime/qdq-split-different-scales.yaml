title: Q and DQ are dropped around Split although the outputs have another scale than the input
source: https://github.com/microsoft/onnxruntime/pull/18394
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (uint8[4] x) => (uint8[2] a, uint8[2] b) <float s = {0.5}, float k = {0.25}, uint8 z = {0}> {
      d = DequantizeLinear (x, s, z)
      p, q = Split <num_outputs = 2> (d)
      a = QuantizeLinear (p, k, z)
      b = QuantizeLinear (q, k, z)
    }
inputs:
  x: [1, 2, 3, 4]
expect:
  a: [2, 4]
  b: [6, 8]
backends: [onnxruntime]
bugs:
  - first_seen: 1.15.0
    fixed: 1.17.0
    symptom: {kind: value, got: {a: {dtype: uint8, shape: [2], data: [1, 2]}, b: {dtype: uint8, shape: [2], data: [
                3, 4]}}}
