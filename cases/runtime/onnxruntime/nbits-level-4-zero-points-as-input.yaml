title: At accuracy level 4, MatMulNBits ignores zero points that are not constant
notes: >-
  No report was found. Each weight is 9 and its zero point 7, but the default of 8 is subtracted. At level 0, or with
  the zero points as an initializer, the answer is right.
tags: [quantization, transformer, unreported]
model:
  onnx: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    g (float[2,16] a, uint8[1,1] zeros) => (float[2,1] y)
      <uint8[1,1,8] b = {153, 153, 153, 153, 153, 153, 153, 153}, float[1,1] scales = {1}> {
      y = com.microsoft.MatMulNBits <K = 16, N = 1, bits = 4, block_size = 16, accuracy_level = 4> (a, b, scales, zeros)
    }
inputs:
  a: {fill: 1}
  zeros: [7]
expect:
  y: [32, 32]
backends: [onnxruntime]
bugs:
  - introduced: 1.19.0
    platforms: [x86_64]
    varies: Only a processor with AVX2 takes the faulty path.
    symptom: {kind: value, got: {y: [16, 16]}}
