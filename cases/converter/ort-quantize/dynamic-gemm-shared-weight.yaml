title: Dynamic quantization transposes a Gemm's weight in place, although a MatMul reads it too
notes: >-
  No report was found. In gemm-transposed-weight-info the weight's declared shape goes stale; here another node gets the
  transposed data.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 7, opset_import: ["" : 13]>
    g (float[1,2] x) => (float[1,2] y, float[1,2] z) <float[2,2] w = {1, 2, 3, 4}> {
      y = Gemm <transB = 1> (x, w)
      z = MatMul (x, w)
    }
inputs:
  x: [1, 0]
expect:
  y: [1, 3]
  z: [1, 2]
backends:
  - ort-quantize: {mode: dynamic, tolerance: {atol: 0.05}}
bugs:
  - fixed: 1.32.0
    symptom: {kind: value, got: {z: [1, 3]}}
