title: The bias of a float16 Gemm gets a float32 scale, so it is dequantized to the wrong type
source: https://github.com/microsoft/onnxruntime/pull/20340
notes: The weight is the identity, and the bias is 1 and 2.
tags: [quantization]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float16[1,2] x) => (float16[1,2] y) <float16[2,2] w = {15360, 0, 0, 15360}, float16[2] b = {15360, 16384}> {
      y = Gemm (x, w, b)
    }
inputs:
  x: [1, 2]
expect:
  y: [2, 4]
backends:
  - ort-quantize: {mode: static, tolerance: {atol: 0.05}}
bugs:
  - first_seen: 1.17.0
    fixed: 1.18.0
    symptom: {kind: invalid-model, message: 'C has inconsistent type'}
