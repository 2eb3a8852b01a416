title: A scale that is subnormal in float16 is replaced by 1, so small weights all become 0
notes: >-
  No report was found. The weights are 2**-8, so their scale is about 3e-5, which float16 can hold. The fault is in the
  quantizer, where matmul-zero-batch-broadcast is in a kernel. From 1.32.0, quantization/quant_utils.py keeps such a
  scale.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float16[1,2] x) => (float16[1,2] y) <float16[2,2] w = {7168, 0, 0, 7168}> {
      y = MatMul (x, w)
    }
inputs:
  x: [256, 512]
expect:
  y: [1, 2]
backends:
  - ort-quantize: {mode: static, tolerance: {atol: 0.02}}
bugs:
  - first_seen: 1.17.0
    fixed: 1.32.0
    symptom: {kind: value, got: {y: [0, 0]}}
