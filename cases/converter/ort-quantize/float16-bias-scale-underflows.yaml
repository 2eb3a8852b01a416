title: The product of two float16 scales underflows to 0, and the bias is lost
notes: >-
  No report was found. The weights are 2**-6 and the bias is 1 and 2. Unlike in float16-subnormal-scale, the input's and
  the weight's own scales are normal numbers, and right. gemm-transposed-weight-info is a fault of dynamic quantization,
  which leaves the bias alone. From 1.32.0, quantization/qdq_quantizer.py gives such a bias a float32 scale.
tags: [quantization, unreported]
model:
  onnx: |
    <ir_version: 9, opset_import: ["" : 19]>
    g (float16[1,2] x) => (float16[1,2] y) <float16[2,2] w = {9216, 0, 0, 9216}, float16[2] b = {15360, 16384}> {
      y = Gemm (x, w, b)
    }
inputs:
  x: [0, 0.03125]
expect:
  y: [1, 2]
backends:
  - ort-quantize: {mode: static, tolerance: {atol: 0.02}}
bugs:
  - first_seen: 1.18.0
    fixed: 1.32.0
    symptom: {kind: value, got: {y: [0, 0]}}
