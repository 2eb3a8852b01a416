title: MatMulNBits in float16 is wrong at accuracy level 4
notes: >-
  No report was found. At level 0, or in float32, the answer is right. The answer varies.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float16[2,16] a) => (float16[2,1] y)
      <uint8[1,1,8] b = {153, 153, 153, 153, 153, 153, 153, 153}, float16[1,1] scales = {15360}> {
      y = com.microsoft.MatMulNBits <K = 16, N = 1, bits = 4, block_size = 16, accuracy_level = 4> (a, b, scales)
    }
inputs:
  a: {fill: 1}
expect:
  y: [16, 16]
backends: [onnxruntime]
bugs:
  - introduced: 1.19.0
    fixed: 1.20.0
    platforms: [x86_64]
    varies: Only a processor with AVX2 takes the faulty path.
    symptom: {kind: value, got: varies, where: {y: [1, 1]}}
