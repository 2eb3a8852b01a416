title: MatMulNBits in float16 adds unset memory in place of a bias that is not constant
notes: >-
  No report was found. The answer varies. With the bias as an initializer, or in float32, it is right.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float16[1,16] a, float16[1] bias) => (float16[1,1] y)
      <uint8[1,1,8] b = {153, 153, 153, 153, 153, 153, 153, 153}, float16[1,1] scales = {15360}> {
      y = com.microsoft.MatMulNBits <K = 16, N = 1, bits = 4, block_size = 16> (a, b, scales, "", "", bias)
    }
inputs:
  a: {fill: 1}
  bias: [100]
expect:
  y: [116]
backends: [onnxruntime]
bugs:
  - introduced: 1.20.0
    fixed: 1.29.0
    platforms: [x86_64]
    varies: Only a processor with AVX2 takes the faulty path.
    symptom: {kind: value, got: varies, where: {y: [1]}}
